package dev.covey.cluster.internal.setup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.covey.ecs.error.ConfigurationException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** What the members of a cluster, and its operator, prove themselves with. It is never part of a message for people. */
public final class Secret {
    private static final Pattern FORM = Pattern.compile("[!-~]{16,256}");

    private final String text;

    public Secret(String text) {
        if (!FORM.matcher(text).matches()) {
            throw new ConfigurationException("A cluster's secret has 16 to 256 ASCII characters and no spaces, and this"
                    + " one has " + text.length() + " characters. Make one with: openssl rand -hex 16");
        }
        this.text = text;
    }

    public static Secret random() {
        byte[] bytes = new byte[16];
        new SecureRandom().nextBytes(bytes);
        return new Secret(HexFormat.of().formatHex(bytes));
    }

    public String reveal() {
        return text;
    }

    public byte[] bytes() {
        return text.getBytes(US_ASCII);
    }

    /** Compares in constant time. */
    public boolean matches(byte[] offered) {
        return MessageDigest.isEqual(offered, bytes());
    }
}
