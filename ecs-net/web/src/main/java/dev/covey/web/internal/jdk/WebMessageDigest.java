package dev.covey.web.internal.jdk;

import java.io.ByteArrayOutputStream;
import java.security.NoSuchAlgorithmException;

/** Stands for {@code java.security.MessageDigest}. The browser's own digests answer only later, through a promise. */
public final class WebMessageDigest {
    private final Sha2 algorithm;
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    private WebMessageDigest(Sha2 algorithm) {
        this.algorithm = algorithm;
    }

    public static WebMessageDigest getInstance(String name) throws NoSuchAlgorithmException {
        return switch (name) {
            case "SHA-256" -> new WebMessageDigest(Sha2.SHA_256);
            case "SHA-512" -> new WebMessageDigest(Sha2.SHA_512);
            default -> throw new NoSuchAlgorithmException(name + " is not in a browser. Use SHA-256 or SHA-512.");
        };
    }

    /** Takes a time that does not tell where the two differ. */
    public static boolean isEqual(byte[] left, byte[] right) {
        int difference = left.length ^ right.length;
        for (int i = 0; i < Math.min(left.length, right.length); i++) {
            difference |= left[i] ^ right[i];
        }
        return difference == 0;
    }

    public void update(byte[] bytes) {
        message.write(bytes, 0, bytes.length);
    }

    public void reset() {
        message.reset();
    }

    public byte[] digest() {
        byte[] whole = message.toByteArray();
        reset();
        return algorithm.hash(whole);
    }

    public byte[] digest(byte[] last) {
        update(last);
        return digest();
    }
}
