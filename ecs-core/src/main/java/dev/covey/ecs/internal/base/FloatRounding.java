package dev.covey.ecs.internal.base;

import dev.covey.ecs.error.ConfigurationException;

/** Notices a platform that computes floats as doubles, on which no game agrees with the same game elsewhere. */
public final class FloatRounding {
    // Adding 1 to this changes a double, but not a float. It is in an array so that no compiler does the sum itself.
    private static final float[] LARGE = {0x1p24f};

    private FloatRounding() {}

    /** Throws unless each float operation is rounded as Java specifies. The action is what needs that, such as "predict". */
    public static void requireExact(String action) {
        if (LARGE[0] + 1 != LARGE[0]) {
            throw new ConfigurationException(
                    "Cannot " + action + ": this platform computes floats as doubles, as TeaVM's"
                            + " JavaScript back end does, so its results differ from every other platform's. Digests, replays,"
                            + " compared saves, prediction and peers need them to agree. Build with the target WEBASSEMBLY_GC.");
        }
    }
}
