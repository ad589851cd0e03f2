package dev.covey.net.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.nio.file.Path;

/**
 * Makes and applies plain BSDIFF40 patches, which bsdiff and bspatch also write and read. Such a patch does not identify
 * its old file, and gives garbage for another; an {@link Update} does check.
 *
 * <p>Calls share nothing and leave their inputs alone, and the same inputs give the same patch. They take up to seconds, so
 * keep them off the game thread. A refusal is a {@link PatchException}, and a file that cannot be read or written is a
 * {@link CoveyException} that names it.
 */
public final class Patches {
    private Patches() {}

    /** Makes a patch under {@link PatchLimits#forMaking}. */
    public static byte[] make(byte[] oldBytes, byte[] newBytes) {
        return make(oldBytes, newBytes, PatchLimits.forMaking());
    }

    /** Makes a patch that turns the old bytes into the new. It applies under the same limits. */
    public static byte[] make(byte[] oldBytes, byte[] newBytes, PatchLimits limits) {
        Budget budget = new Budget(limits);
        budget.oldBytes.reserve(oldBytes.length, Stage.INPUT);
        budget.reserveNewFile(newBytes.length, Stage.INPUT);
        return Encoder.encode(oldBytes, newBytes, budget);
    }

    /** Writes the patch between two files, atomically. It refuses to replace either of them. */
    public static void make(Path oldFile, Path newFile, Path patchFile, PatchLimits limits) {
        Disk.requireDistinct(patchFile, oldFile);
        Disk.requireDistinct(patchFile, newFile);
        Budget budget = new Budget(limits);
        long oldSize = Disk.size(oldFile);
        long newSize = Disk.size(newFile);
        budget.oldBytes.reserve(oldSize, Stage.INPUT);
        budget.reserveNewFile(newSize, Stage.INPUT);
        byte[] patch = Encoder.encode(
                Disk.read(oldFile, oldSize, Field.OLD_BYTES), Disk.read(newFile, newSize, Field.NEW_BYTES), budget);
        Disk.replace(patchFile, patch);
    }

    /** Applies a patch under {@link PatchLimits#forApplying}. */
    public static byte[] apply(byte[] oldBytes, byte[] patch) {
        return apply(oldBytes, patch, PatchLimits.forApplying());
    }

    /** Returns the new bytes. The patch may come from anyone. */
    public static byte[] apply(byte[] oldBytes, byte[] patch, PatchLimits limits) {
        return new Decoder(oldBytes, patch, budgetToApply(oldBytes.length, patch.length, limits)).toBytes();
    }

    /** Writes the new file, atomically and without holding it in memory. It may replace the old file, but not the patch. */
    public static void apply(Path oldFile, Path newFile, Path patchFile, PatchLimits limits) {
        Disk.requireDistinct(newFile, patchFile);
        long oldSize = Disk.size(oldFile);
        long patchSize = Disk.size(patchFile);
        Budget budget = budgetToApply(oldSize, patchSize, limits);
        Disk.replace(
                newFile,
                new Decoder(
                        Disk.read(oldFile, oldSize, Field.OLD_BYTES),
                        Disk.read(patchFile, patchSize, Field.PATCH_BYTES),
                        budget));
    }

    static Budget budgetToApply(long oldSize, long patchSize, PatchLimits limits) {
        Budget budget = new Budget(limits);
        budget.oldBytes.reserve(oldSize, Stage.INPUT);
        budget.patchBytes.reserve(patchSize, Stage.INPUT);
        return budget;
    }
}
