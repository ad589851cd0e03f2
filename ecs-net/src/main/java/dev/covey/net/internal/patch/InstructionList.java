package dev.covey.net.internal.patch;

import dev.covey.net.patch.PatchException.Stage;
import java.util.ArrayList;
import java.util.List;

/** The instructions of a patch that is being made, packed in ints. */
final class InstructionList {
    private static final int FIELDS = 3;
    // Pages, as an array that doubles would need three times its contents while the suffixes still fill the heap.
    private static final int PAGE_INSTRUCTIONS = 1024;

    private final PatchBudget budget;
    private final List<int[]> pages = new ArrayList<>();
    private int size;
    private int diffBytes;

    InstructionList(PatchBudget budget) {
        this.budget = budget;
    }

    void add(int diffLength, int extraLength, int seek) {
        budget.reserveInstruction(Stage.MATCH);
        int at = size % PAGE_INSTRUCTIONS * FIELDS;
        if (at == 0) {
            pages.add(new int[PAGE_INSTRUCTIONS * FIELDS]);
        }
        int[] page = pages.get(size++ / PAGE_INSTRUCTIONS);
        page[at] = diffLength;
        page[at + 1] = extraLength;
        page[at + 2] = seek;
        diffBytes += diffLength;
    }

    Instruction get(int index) {
        int[] page = pages.get(index / PAGE_INSTRUCTIONS);
        int at = index % PAGE_INSTRUCTIONS * FIELDS;
        return new Instruction(page[at], page[at + 1], page[at + 2]);
    }

    int size() {
        return size;
    }

    int diffBytes() {
        return diffBytes;
    }
}
