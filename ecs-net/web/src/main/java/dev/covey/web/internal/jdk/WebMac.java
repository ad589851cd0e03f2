package dev.covey.web.internal.jdk;

import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** Stands for {@code javax.crypto.Mac}, with HMAC-SHA-256 after RFC 2104. */
public final class WebMac {
    private static final int BLOCK_BYTES = 64;
    private static final int INNER_PAD = 0x36;
    private static final int OUTER_PAD = 0x5C;

    private final WebMessageDigest digest;
    private byte[] key = {};

    private WebMac(WebMessageDigest digest) {
        this.digest = digest;
    }

    public static WebMac getInstance(String name) throws NoSuchAlgorithmException {
        if (!name.equals("HmacSHA256")) {
            throw new NoSuchAlgorithmException(name + " is not in a browser. Use HmacSHA256.");
        }
        return new WebMac(WebMessageDigest.getInstance("SHA-256"));
    }

    public void init(WebKey secret) {
        byte[] given = secret.getEncoded();
        key = given.length > BLOCK_BYTES ? Sha2.SHA_256.hash(given) : given;
        digest.reset();
        digest.update(padded(INNER_PAD));
    }

    public void update(byte[] bytes) {
        digest.update(bytes);
    }

    public byte[] doFinal(byte[] last) {
        byte[] inner = digest.digest(last);
        digest.update(padded(OUTER_PAD));
        byte[] outer = digest.digest(inner);
        digest.update(padded(INNER_PAD));
        return outer;
    }

    private byte[] padded(int pad) {
        byte[] block = Arrays.copyOf(key, BLOCK_BYTES);
        for (int i = 0; i < block.length; i++) {
            block[i] = (byte) (block[i] ^ pad);
        }
        return block;
    }
}
