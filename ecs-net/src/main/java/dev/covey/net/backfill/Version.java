package dev.covey.net.backfill;

import java.util.Objects;

/**
 * What a player and a match must have in common to play together.
 *
 * @param build the game's build
 * @param protocol the version of the game's protocol
 */
public record Version(String build, int protocol) {
    /** Checks that there is a build. */
    public Version {
        Objects.requireNonNull(build, "build");
    }
}
