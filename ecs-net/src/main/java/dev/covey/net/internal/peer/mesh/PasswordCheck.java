package dev.covey.net.internal.peer.mesh;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/**
 * Lets the two ends of one connection prove to each other that they know the match's password, without sending it.
 *
 * <p>The caller knocks with a random nonce, and the callee answers with another. The caller then sends an HMAC of both, and only if
 * that is right does the callee send its own. Each HMAC covers its sender's side and the callee's number, so it is of no use on any
 * other connection.
 */
final class PasswordCheck {
    /** How a refusal for the password starts. */
    static final String DIFFER = "The passwords differ: ";

    private static final int NONCE_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final SecretKey key;
    private final RemotePeer remote;
    private final int callee;
    private final byte[] ownNonce = new byte[NONCE_BYTES];
    private byte @Nullable [] theirNonce;
    private boolean passed;

    PasswordCheck(SecretKey key, RemotePeer remote, int callee) {
        this.key = key;
        this.remote = remote;
        this.callee = callee;
        RANDOM.nextBytes(ownNonce);
    }

    /** Starts the caller's side. */
    void knock() {
        remote.send(MessageKind.KNOCK, out -> {
            out.writeUnsigned(callee);
            out.writeBytes(ownNonce);
        });
    }

    /** Starts the callee's side, with the rest of a knock. */
    void answer(ByteReader knock) {
        theirNonce = readNonce(knock);
        remote.send(MessageKind.CHALLENGE, out -> out.writeBytes(ownNonce));
    }

    boolean hasPassed() {
        return passed;
    }

    /** Takes what has arrived. If the other side's proof is wrong, it refuses the connection. */
    void advance() {
        if (theirNonce == null) {
            ByteReader challenge = MessageKind.CHALLENGE.poll(remote, MessageKind.MAX_BYTES);
            if (challenge == null) {
                return;
            }
            theirNonce = readNonce(challenge);
            prove();
        }
        ByteReader in = MessageKind.PROOF.poll(remote, MessageKind.MAX_BYTES);
        if (in == null) {
            return;
        }
        passed = MessageDigest.isEqual(proofOf(!remote.dialed), in.readBytes());
        if (!passed) {
            remote.connection.refuse(DIFFER + "player " + callee + " and its caller do not have the same one.");
        } else if (!remote.dialed) {
            prove();
        }
    }

    private void prove() {
        remote.send(MessageKind.PROOF, out -> out.writeBytes(proofOf(remote.dialed)));
    }

    private byte[] proofOf(boolean caller) {
        try {
            Mac mac = Mac.getInstance(key.getAlgorithm());
            mac.init(key);
            mac.update(new byte[] {(byte) (caller ? 1 : 0), (byte) callee});
            mac.update(remote.dialed ? ownNonce : theirNonce);
            return mac.doFinal(remote.dialed ? theirNonce : ownNonce);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + key.getAlgorithm() + ".", e);
        }
    }

    private static byte[] readNonce(ByteReader in) {
        byte[] nonce = in.readBytes();
        if (nonce.length != NONCE_BYTES) {
            throw new FormatException("a nonce has the wrong size: bytes=" + nonce.length + " expected=" + NONCE_BYTES);
        }
        return nonce;
    }
}
