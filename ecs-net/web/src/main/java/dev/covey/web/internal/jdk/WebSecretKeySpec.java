package dev.covey.web.internal.jdk;

/** Stands for {@code javax.crypto.spec.SecretKeySpec}. */
public final class WebSecretKeySpec implements WebSecretKey {
    private final byte[] key;
    private final String algorithm;

    public WebSecretKeySpec(byte[] key, String algorithm) {
        this.key = key.clone();
        this.algorithm = algorithm;
    }

    @Override
    public String getAlgorithm() {
        return algorithm;
    }

    @Override
    public byte[] getEncoded() {
        return key.clone();
    }
}
