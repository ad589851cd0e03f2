package dev.covey.net.patch;

import dev.covey.ecs.error.ConfigurationException;

/**
 * How {@link Autosaves} are stored. A value out of range is a {@link ConfigurationException}.
 *
 * @param chainLength how many autosaves a chain has at most: a whole one, and then patches. Longer chains are smaller, slower
 *     to read, and lose more to one damaged file.
 * @param keep how many of the newest autosaves are kept, besides the older ones that they are built on
 * @param making the limits on making a patch. An autosave that passes one is stored whole.
 * @param applying the limits on reading, which have to admit all that is made. A save longer than {@link
 *     PatchLimits#newBytes} is refused when it is written.
 */
public record AutosaveOptions(int chainLength, int keep, PatchLimits making, PatchLimits applying) {
    private static final int MAX_SAVE_BYTES = 256 << 20; // As for any save that is loaded with the default options.

    /** Checks the ranges, and that what is written can be read. */
    public AutosaveOptions {
        if (chainLength < 1 || keep < 1) {
            throw new ConfigurationException(
                    "Autosaves need chainLength=" + chainLength + " and keep=" + keep + " to be at least 1.");
        }
        if (!applying.admits(making)) {
            throw new ConfigurationException(
                    "Autosaves made under " + making + " could not be read under " + applying + ". Raise the second.");
        }
    }

    /** Returns chains of 8, of which the newest 16 autosaves are kept, the default patch limits, and saves of up to 256 MiB. */
    public static AutosaveOptions defaults() {
        return new AutosaveOptions(
                8, 16, PatchLimits.forMaking(), PatchLimits.forApplying().withNewBytes(MAX_SAVE_BYTES));
    }

    /** Returns these options with another {@link #chainLength}. */
    public AutosaveOptions withChainLength(int length) {
        return new AutosaveOptions(length, keep, making, applying);
    }

    /** Returns these options with another {@link #keep}. */
    public AutosaveOptions withKeep(int count) {
        return new AutosaveOptions(chainLength, count, making, applying);
    }

    /** Returns these options with other limits. */
    public AutosaveOptions withLimits(PatchLimits forMaking, PatchLimits forApplying) {
        return new AutosaveOptions(chainLength, keep, forMaking, forApplying);
    }
}
