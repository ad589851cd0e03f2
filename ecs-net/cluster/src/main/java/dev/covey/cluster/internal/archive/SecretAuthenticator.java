package dev.covey.cluster.internal.archive;

import dev.covey.cluster.internal.setup.Secret;
import io.aeron.security.Authenticator;
import io.aeron.security.CredentialsSupplier;
import io.aeron.security.SessionProxy;
import java.util.HashSet;
import java.util.Set;

/** Lets only those who know the secret open a session, with the archive or with the consensus module. */
public final class SecretAuthenticator implements Authenticator {
    private static final byte[] NOTHING = {};

    private final Secret secret;
    private final Set<Long> proven = new HashSet<>();

    public SecretAuthenticator(Secret secret) {
        this.secret = secret;
    }

    /** Returns the other side of this exchange. */
    public static CredentialsSupplier credentials(Secret secret) {
        return new CredentialsSupplier() {
            @Override
            public byte[] encodedCredentials() {
                return secret.bytes();
            }

            @Override
            public byte[] onChallenge(byte[] challenge) {
                return NOTHING;
            }
        };
    }

    @Override
    public void onConnectRequest(long session, byte[] credentials, long nowMillis) {
        if (secret.matches(credentials)) {
            proven.add(session);
        } else {
            proven.remove(session); // An id can come again after an election.
        }
    }

    @Override
    public void onConnectedSession(SessionProxy session, long nowMillis) {
        if (!proven.contains(session.sessionId())) {
            session.reject();
        } else if (session.authenticate(NOTHING)) {
            proven.remove(session.sessionId());
        }
    }

    @Override
    public void onChallengeResponse(long session, byte[] credentials, long nowMillis) {
        // Nobody is challenged.
    }

    @Override
    public void onChallengedSession(SessionProxy session, long nowMillis) {
        session.reject();
    }
}
