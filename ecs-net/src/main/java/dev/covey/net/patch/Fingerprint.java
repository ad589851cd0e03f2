package dev.covey.net.patch;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Hex;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The SHA-256 hash of some bytes, by which two sides tell whether they hold the same base. It is a value. */
public final class Fingerprint {
    /** The length of {@link #toBytes}. */
    public static final int BYTES = 32;

    private final byte[] hash;

    private Fingerprint(byte[] hash) {
        this.hash = hash;
    }

    /** Hashes contents. */
    public static Fingerprint of(byte[] contents) {
        try {
            return new Fingerprint(MessageDigest.getInstance("SHA-256").digest(contents));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    /** Reads what {@link #toBytes} gave, and throws a {@link FormatException} for any other length. */
    public static Fingerprint fromBytes(byte[] hash) {
        if (hash.length != BYTES) {
            throw new FormatException("A fingerprint has " + BYTES + " bytes, not " + hash.length + ".");
        }
        return new Fingerprint(hash.clone());
    }

    /** Returns the hash, to be sent or stored. */
    public byte[] toBytes() {
        return hash.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fingerprint that && Arrays.equals(hash, that.hash);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(hash);
    }

    /** Returns the hash in hexadecimal, as {@code sha256sum} prints it. */
    @Override
    public String toString() {
        return Hex.of(hash);
    }
}
