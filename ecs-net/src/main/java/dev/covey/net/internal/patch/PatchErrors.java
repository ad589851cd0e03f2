package dev.covey.net.internal.patch;

import dev.covey.net.patch.PatchException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import dev.covey.net.patch.PatchException.Stage;

/** Words the refusals that many steps of making and applying share. */
final class PatchErrors {
    private PatchErrors() {}

    static PatchException corrupt(Stage stage, Field field, long value, long limit, String fault) {
        return new PatchException(
                Kind.CORRUPT,
                stage,
                field,
                value,
                limit,
                "The patch is corrupt: " + fault + ". Fetch or make it again.");
    }

    static PatchException outOfMemory(Stage stage, Field field, long bytesNeeded) {
        return new PatchException(
                Kind.OUT_OF_MEMORY,
                stage,
                field,
                bytesNeeded,
                Runtime.getRuntime().maxMemory(),
                "The heap has no room for about " + bytesNeeded + " bytes. Raise -Xmx, or lower the limits.");
    }
}
