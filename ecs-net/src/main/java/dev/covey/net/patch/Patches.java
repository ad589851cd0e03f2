package dev.covey.net.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.net.internal.patch.InputFile;
import dev.covey.net.internal.patch.OutputFile;
import dev.covey.net.internal.patch.PatchBudget;
import dev.covey.net.internal.patch.PatchDecoder;
import dev.covey.net.internal.patch.PatchEncoder;
import dev.covey.net.patch.PatchException.Field;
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
        return PatchEncoder.encode(oldBytes, newBytes, PatchBudget.toMake(oldBytes.length, newBytes.length, limits));
    }

    /** Writes the patch between two files, atomically. It refuses to replace either of them. */
    public static void make(Path oldFile, Path newFile, Path patchFile, PatchLimits limits) {
        InputFile old = InputFile.of(oldFile);
        InputFile updated = InputFile.of(newFile);
        old.requireDistinctFrom(patchFile);
        updated.requireDistinctFrom(patchFile);
        PatchBudget budget = PatchBudget.toMake(old.size(), updated.size(), limits);
        OutputFile.replace(
                patchFile, PatchEncoder.encode(old.read(Field.OLD_BYTES), updated.read(Field.NEW_BYTES), budget));
    }

    /** Applies a patch under {@link PatchLimits#forApplying}. */
    public static byte[] apply(byte[] oldBytes, byte[] patch) {
        return apply(oldBytes, patch, PatchLimits.forApplying());
    }

    /** Returns the new bytes. The patch may come from anyone. */
    public static byte[] apply(byte[] oldBytes, byte[] patch, PatchLimits limits) {
        return new PatchDecoder(oldBytes, patch, PatchBudget.toApply(oldBytes.length, patch.length, limits)).toBytes();
    }

    /** Writes the new file, atomically and without holding it in memory. It may replace the old file, but not the patch. */
    public static void apply(Path oldFile, Path newFile, Path patchFile, PatchLimits limits) {
        InputFile old = InputFile.of(oldFile);
        InputFile patch = InputFile.of(patchFile);
        patch.requireDistinctFrom(newFile);
        PatchBudget budget = PatchBudget.toApply(old.size(), patch.size(), limits);
        OutputFile.replace(newFile, new PatchDecoder(old.read(Field.OLD_BYTES), patch.read(Field.PATCH_BYTES), budget));
    }
}
