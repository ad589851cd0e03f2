package dev.covey.netty.internal.tls;

import dev.covey.ecs.platform.Hex;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.X509Certificate;
import java.util.Locale;

/** The SHA-256 of a certificate, as 64 lower-case hexadecimal digits. */
public final class Fingerprints {
    private Fingerprints() {}

    static String of(X509Certificate certificate) {
        try {
            return Hex.of(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Also takes the capitals and colons that OpenSSL and keytool print, and the {@code Fingerprint=} before them. */
    public static String parse(String text) {
        String digits =
                text.substring(text.indexOf('=') + 1).strip().replace(":", "").toLowerCase(Locale.ROOT);
        if (!digits.matches("[0-9a-f]{64}")) {
            throw new IllegalArgumentException("The fingerprint \"" + text
                    + "\" is not 64 hexadecimal digits. Give the SHA-256 of the certificate, as the server prints it.");
        }
        return digits;
    }
}
