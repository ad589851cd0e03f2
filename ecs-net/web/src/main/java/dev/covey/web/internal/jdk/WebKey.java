package dev.covey.web.internal.jdk;

/** Stands for {@code java.security.Key}. */
public interface WebKey {
    String getAlgorithm();

    byte[] getEncoded();
}
