package dev.covey.ecs.save;

import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.internal.format.Limits;

/**
 * Limits on a file from a stranger. It is a value: each method returns a new one. The defaults admit whatever Covey writes, and
 * under any limits a file takes memory only in proportion to its real size.
 */
public final class LoadOptions {
    private static final LoadOptions DEFAULTS = new LoadOptions(Limits.DEFAULT);

    final Limits limits;

    private LoadOptions(Limits limits) {
        this.limits = limits;
    }

    /** Returns the limits of the format and of a world. */
    public static LoadOptions defaults() {
        return DEFAULTS;
    }

    /** Sets the size of the largest save, scene or entry of a replay. It is that of the format, just under 2 GiB. */
    public LoadOptions maxBytes(int bytes) {
        return new LoadOptions(new Limits(
                Math.min(Limits.MAX_BYTES, Ranges.positive("maxBytes", bytes)),
                limits.maxEntities(),
                limits.maxTables()));
    }

    /** Sets the most entities, counting free slots. It is that of a world, 268,435,456. */
    public LoadOptions maxEntities(int entities) {
        return new LoadOptions(
                new Limits(limits.maxBytes(), Ranges.positive("maxEntities", entities), limits.maxTables()));
    }

    /** Returns the size of the largest save, scene or keyframe. */
    public int maxBytes() {
        return limits.maxBytes();
    }

    /** Returns the most entities. */
    public int maxEntities() {
        return limits.maxEntities();
    }

    /** Returns the most tables. */
    public int maxTables() {
        return limits.maxTables();
    }

    /** Sets the most tables. It is that of a world, 524,288. Under a lower limit there may be eight times as many columns. */
    public LoadOptions maxTables(int tables) {
        return new LoadOptions(
                new Limits(limits.maxBytes(), limits.maxEntities(), Ranges.positive("maxTables", tables)));
    }
}
