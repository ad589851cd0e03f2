package dev.covey.netty;

import dev.covey.netty.internal.tls.Identity;
import dev.covey.netty.internal.tls.KeyFiles;
import dev.covey.netty.internal.tls.RenewedIdentity;
import dev.covey.netty.internal.tls.SelfSigned;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/**
 * A server's certificate and private key: EC, Ed25519 or RSA. A file that cannot be used gives an {@link UncheckedIOException}.
 *
 * <p>One that comes from files follows them: after a renewal, the next client gets the new certificate and open links go on.
 * While the files cannot be used, the certificate before them stays, and a warning is logged.
 */
public final class ServerCertificate {
    private final Supplier<Identity> identity;

    private ServerCertificate(Supplier<Identity> identity) {
        this.identity = identity;
    }

    /** Makes a new certificate for localhost, which lives only in memory. Clients trust it by its {@link #fingerprint}. */
    public static ServerCertificate selfSigned() {
        Instant now = Instant.now();
        Identity made = SelfSigned.generate(now.minus(Duration.ofDays(1)), now.plus(Duration.ofDays(365)));
        return new ServerCertificate(() -> made);
    }

    /**
     * Does what {@link #selfSigned()} does, but keeps the certificate and its key in a PEM file that only this user may read.
     * If the file exists it is used, so the fingerprint outlasts a restart.
     */
    public static ServerCertificate selfSigned(Path pem) {
        if (!Files.exists(pem)) {
            KeyFiles.create(pem, selfSigned().identity());
        }
        return fromPem(pem, pem);
    }

    /** Reads certificates in any order, and an unencrypted key in PKCS #8, PKCS #1 or SEC 1. One file may hold both. */
    public static ServerCertificate fromPem(Path chain, Path key) {
        return new ServerCertificate(new RenewedIdentity(List.of(chain, key), () -> KeyFiles.pem(chain, key)));
    }

    /** Reads a PKCS #12 or JKS file that holds one private key, under the same password as the file. */
    public static ServerCertificate fromKeyStore(Path file, char[] password) {
        // A copy, because the caller may wipe its own before a renewal needs it.
        char[] kept = password.clone();
        return new ServerCertificate(new RenewedIdentity(List.of(file), () -> KeyFiles.keyStore(file, kept)));
    }

    /** Returns the current certificate's SHA-256 in hexadecimal, for {@link Trust#fingerprint}. It is not a secret. */
    public String fingerprint() {
        return identity().fingerprint();
    }

    Identity identity() {
        return identity.get();
    }
}
