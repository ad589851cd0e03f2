package dev.covey.net.patch;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.internal.autosave.ChainSettings;
import org.jspecify.annotations.Nullable;

/** How {@link Autosaves} are stored. It is a value: each method returns a new one. */
public final class AutosaveOptions {
    private static final AutosaveOptions DEFAULTS = new AutosaveOptions(8, 16, PatchLimits.forMaking(), null);

    private final int chainLength;
    private final int keep;
    private final PatchLimits making;
    private final @Nullable PatchLimits applying;

    private AutosaveOptions(int chainLength, int keep, PatchLimits making, @Nullable PatchLimits applying) {
        this.chainLength = chainLength;
        this.keep = keep;
        this.making = making;
        this.applying = applying;
    }

    /** Returns the defaults. */
    public static AutosaveOptions defaults() {
        return DEFAULTS;
    }

    /**
     * Sets how many autosaves a chain has at most: a whole one, and then patches. It is 8. Longer chains are smaller, slower
     * to read, and lose more to one damaged file.
     */
    public AutosaveOptions chainLength(int length) {
        return new AutosaveOptions(Ranges.positive("chainLength", length), keep, making, applying);
    }

    /** Sets how many of the newest autosaves are kept, besides the older ones that they are built on. It is 16. */
    public AutosaveOptions keep(int count) {
        return new AutosaveOptions(chainLength, Ranges.positive("keep", count), making, applying);
    }

    /**
     * Sets the limits on patches. By default they are made under {@link PatchLimits#forMaking}, and an autosave of any size
     * is read.
     *
     * @param forMaking an autosave that passes one of these is stored whole
     * @param forApplying these must admit all that is made. A save longer than their {@link PatchLimits#newBytes} is refused
     *     when it is written.
     */
    public AutosaveOptions limits(PatchLimits forMaking, PatchLimits forApplying) {
        if (!forApplying.admits(forMaking)) {
            throw new IllegalArgumentException("Autosaves made under " + forMaking + " could not be read under "
                    + forApplying + ". Raise the second.");
        }
        return new AutosaveOptions(chainLength, keep, forMaking, forApplying);
    }

    ChainSettings settings() {
        return new ChainSettings(chainLength, keep, making, applying);
    }
}
