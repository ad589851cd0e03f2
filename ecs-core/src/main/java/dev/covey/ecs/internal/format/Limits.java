package dev.covey.ecs.internal.format;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.storage.Location;

/** Bounds on what a file may make the reader allocate, beyond those that follow from its size. */
public record Limits(int maxBytes, int maxEntities, int maxTables) {
    /** The length of the longest array, and so of the longest body. */
    public static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    /** Admits all that a world can hold and a file can be. */
    public static final Limits DEFAULT = new Limits(MAX_BYTES, Slots.MAX_SLOTS, Location.MAX_TABLES);

    public static void require(long value, long limit, String what, String setting) {
        if (value > limit) {
            throw new FormatException("it is over a limit: " + what + "=" + value + " limit=" + limit
                    + ". If you trust it, raise LoadOptions." + setting);
        }
    }

    /** A world has no limit on columns, so there is one only where that on tables has been lowered. */
    long maxColumns() {
        return maxTables < Location.MAX_TABLES ? 8L * maxTables : Long.MAX_VALUE;
    }
}
