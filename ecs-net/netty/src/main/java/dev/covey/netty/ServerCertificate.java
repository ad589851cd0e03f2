package dev.covey.netty;

import dev.covey.netty.internal.tls.Identity;
import dev.covey.netty.internal.tls.KeyFiles;
import dev.covey.netty.internal.tls.SelfSigned;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** A server's certificate and private key, EC or RSA. A file that cannot be used gives an {@link UncheckedIOException}. */
public final class ServerCertificate {
    private final Identity identity;

    ServerCertificate(Identity identity) {
        this.identity = identity;
    }

    /** Makes a new certificate for localhost, which lives only in memory. Clients trust it by its {@link #fingerprint}. */
    public static ServerCertificate selfSigned() {
        Instant now = Instant.now();
        return new ServerCertificate(
                SelfSigned.generate(now.minus(Duration.ofDays(1)), now.plus(Duration.ofDays(365))));
    }

    /**
     * Does what {@link #selfSigned()} does, but keeps the certificate and its key in a PEM file that only this user may read.
     * If the file exists it is used, so the fingerprint outlasts a restart.
     */
    public static ServerCertificate selfSigned(Path pem) {
        if (!Files.exists(pem)) {
            KeyFiles.create(pem, selfSigned().identity);
        }
        return fromPem(pem, pem);
    }

    /** Reads a chain that starts with the server's certificate, and its unencrypted PKCS #8 key. One file may hold both. */
    public static ServerCertificate fromPem(Path chain, Path key) {
        return new ServerCertificate(KeyFiles.pem(chain, key));
    }

    /** Reads a PKCS #12 or JKS file that holds one private key, under the same password as the file. */
    public static ServerCertificate fromKeyStore(Path file, char[] password) {
        return new ServerCertificate(KeyFiles.keyStore(file, password));
    }

    /** Returns the certificate's SHA-256 in hexadecimal, for {@link Trust#fingerprint}. It is not a secret. */
    public String fingerprint() {
        return identity.fingerprint();
    }

    Identity identity() {
        return identity;
    }
}
