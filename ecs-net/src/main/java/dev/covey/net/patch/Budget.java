package dev.covey.net.patch;

import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;

/** The meters of one call. All its phases share them, and nothing is given back. */
final class Budget {
    final Meter oldBytes;
    final Meter newBytes;
    final Meter patchBytes;
    final Meter decompressedBytes;
    final Meter instructions;
    final Meter sortWork;
    final Meter matchWork;

    Budget(PatchLimits limits) {
        oldBytes = new Meter(Field.OLD_BYTES, "oldBytes", limits.oldBytes());
        newBytes = new Meter(Field.NEW_BYTES, "newBytes", limits.newBytes());
        patchBytes = new Meter(Field.PATCH_BYTES, "patchBytes", limits.patchBytes());
        decompressedBytes = new Meter(Field.DECOMPRESSED_BYTES, "decompressedBytes", limits.decompressedBytes());
        instructions = new Meter(Field.INSTRUCTIONS, "instructions", limits.instructions());
        sortWork = new Meter(Field.SORT_WORK, "sortWork", limits.sortWork());
        matchWork = new Meter(Field.MATCH_WORK, "matchWork", limits.matchWork());
    }

    static Budget toMake(long oldSize, long newSize, PatchLimits limits) {
        Budget budget = new Budget(limits);
        budget.oldBytes.reserve(oldSize, Stage.INPUT);
        budget.reserveNewFile(newSize, Stage.INPUT);
        return budget;
    }

    static Budget toApply(long oldSize, long patchSize, PatchLimits limits) {
        Budget budget = new Budget(limits);
        budget.oldBytes.reserve(oldSize, Stage.INPUT);
        budget.patchBytes.reserve(patchSize, Stage.INPUT);
        return budget;
    }

    /** Each new byte stands once in the diff block or the extra block. */
    void reserveNewFile(long length, Stage stage) {
        newBytes.reserve(length, stage);
        decompressedBytes.reserve(length, stage);
    }

    void reserveInstruction(Stage stage) {
        instructions.reserve(1, stage);
        decompressedBytes.reserve(Instruction.BYTES, stage);
    }
}
