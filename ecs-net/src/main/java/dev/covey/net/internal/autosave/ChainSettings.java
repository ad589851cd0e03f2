package dev.covey.net.internal.autosave;

import dev.covey.net.internal.patch.PatchBudget;
import dev.covey.net.patch.PatchLimits;
import org.jspecify.annotations.Nullable;

/** What a game has chosen for its autosaves, as {@code AutosaveOptions} describes it. */
public record ChainSettings(
        int chainLength,
        int keep,
        PatchLimits making,
        @Nullable PatchLimits applying) {

    int maxSaveBytes() {
        return applying == null ? SaveBuffer.MAX_BYTES : applying.newBytes();
    }

    /** Returns the limits for applying a patch that has this many bytes together with its base. */
    PatchLimits applying(long inputBytes) {
        return applying == null ? forAnySize(inputBytes) : applying;
    }

    /**
     * Returns limits for applying that admit files of any size. The instructions stay in proportion to the inputs, as a few
     * compressed bytes can hold billions that do nothing.
     */
    private static PatchLimits forAnySize(long inputBytes) {
        int instructions =
                (int) Math.min(Integer.MAX_VALUE, PatchLimits.forApplying().instructions() + inputBytes);
        return new PatchLimits(
                PatchBudget.MAX_FILE_BYTES,
                PatchBudget.MAX_FILE_BYTES,
                PatchBudget.MAX_FILE_BYTES,
                Long.MAX_VALUE,
                instructions,
                1,
                1);
    }
}
