package dev.covey.web.internal.jdk;

/** Stands for {@code javax.crypto.SecretKey}. */
public interface WebSecretKey extends WebKey {}
