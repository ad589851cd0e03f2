package dev.covey.net.internal.patch;

import dev.covey.net.patch.PatchException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import dev.covey.net.patch.PatchException.Stage;
import dev.covey.net.patch.PatchLimits;

/** The counters of one call. All its phases share them, and nothing is given back. */
public final class PatchBudget {
    /** The size of the largest file. The sum of two positions then fits an int. */
    public static final int MAX_FILE_BYTES = 1 << 30;

    final Counter oldBytes;
    final Counter newBytes;
    public final Counter patchBytes;
    final Counter decompressedBytes;
    final Counter instructions;
    public final Counter sortWork;
    public final Counter matchWork;

    public PatchBudget(PatchLimits limits) {
        oldBytes = new Counter(Field.OLD_BYTES, "oldBytes", limits.oldBytes());
        newBytes = new Counter(Field.NEW_BYTES, "newBytes", limits.newBytes());
        patchBytes = new Counter(Field.PATCH_BYTES, "patchBytes", limits.patchBytes());
        decompressedBytes = new Counter(Field.DECOMPRESSED_BYTES, "decompressedBytes", limits.decompressedBytes());
        instructions = new Counter(Field.INSTRUCTIONS, "instructions", limits.instructions());
        sortWork = new Counter(Field.SORT_WORK, "sortWork", limits.sortWork());
        matchWork = new Counter(Field.MATCH_WORK, "matchWork", limits.matchWork());
    }

    public static PatchBudget toMake(long oldSize, long newSize, PatchLimits limits) {
        PatchBudget budget = new PatchBudget(limits);
        budget.oldBytes.reserve(oldSize, Stage.INPUT);
        budget.reserveNewFile(newSize, Stage.INPUT);
        return budget;
    }

    public static PatchBudget toApply(long oldSize, long patchSize, PatchLimits limits) {
        PatchBudget budget = new PatchBudget(limits);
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

    /** What is left of one limit. */
    public static final class Counter {
        private final Field field;
        private final String name;
        private final long limit;
        private long left;

        public Counter(Field field, String name, long limit) {
            this.field = field;
            this.name = name;
            this.limit = limit;
            left = limit;
        }

        /** Takes an amount, which is not negative, or throws and takes nothing. */
        public void reserve(long amount, Stage stage) {
            if (amount > left) {
                throw refusal(amount, stage);
            }
            left -= amount;
        }

        public long left() {
            return left;
        }

        public long used() {
            return limit - left;
        }

        private PatchException refusal(long amount, Stage stage) {
            long need = used() + Math.min(amount, Long.MAX_VALUE - used());
            return new PatchException(
                    Kind.OVER_LIMIT,
                    stage,
                    field,
                    need,
                    limit,
                    "The patch needs " + name + "=" + need + " or more, over the limit of " + limit
                            + ". Raise that limit if you trust the input.");
        }
    }
}
