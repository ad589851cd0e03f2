package dev.covey.examples.arena.online;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;

/**
 * What a client shows, and a server asks for.
 *
 * @param token the match's password
 */
public record Pass(String gameVersion, String token) {
    public static final String VERSION = "1";
    public static final Pass OPEN = new Pass(VERSION, "");

    /** Returns whether a client's token will do, in a time that does not tell how much of it was right. */
    boolean admits(String given) {
        return token.isEmpty()
                || MessageDigest.isEqual(
                        given.getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8));
    }

    /** Leaves the token out. */
    @Override
    public String toString() {
        return "version " + gameVersion;
    }
}
