package dev.covey.ecs.internal.format;

import dev.covey.ecs.error.FormatException;

/** Bounds on what a file may make the reader allocate. */
public record Limits(int maxBytes, int maxEntities, int maxTables) {
    public static final Limits DEFAULT = new Limits(256 << 20, 1 << 24, 1 << 16);

    public static void require(long value, long limit, String what, String setting) {
        if (value > limit) {
            throw new FormatException("it is over a limit: " + what + "=" + value + " limit=" + limit
                    + ". If you trust it, raise LoadOptions." + setting);
        }
    }
}
