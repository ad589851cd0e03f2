package dev.covey.net.patch;

import dev.covey.net.patch.PatchException.Stage;
import java.util.Arrays;

/** Finds the longest run of the old file that equals the bytes at a position of the new. */
final class OldIndex {
    private final byte[] old;
    private final int[] suffixes;
    private final GramFilter grams;
    private final Meter work;

    OldIndex(byte[] old, Budget budget) {
        this.old = old;
        work = budget.matchWork;
        suffixes = SuffixSort.sort(old, budget.sortWork);
        work.reserve(old.length, Stage.MATCH);
        grams = new GramFilter(old);
    }

    /** Returns false only if the old file lacks a run of at least eight bytes. It judges by the run's two ends. */
    boolean mayHold(byte[] updated, int from, int to) {
        work.reserve(2L * GramFilter.GRAM_BYTES, Stage.MATCH);
        return grams.mayHold(updated, from) && grams.mayHold(updated, to - GramFilter.GRAM_BYTES);
    }

    Match longestMatch(byte[] updated, int position) {
        int below = -1;
        int above = suffixes.length;
        int sharedBelow = 0;
        int sharedAbove = 0;
        while (above - below > 1) {
            int middle = (below + above) >>> 1;
            int suffix = suffixes[middle];
            // What both bounds share with the bytes sought, every suffix between them does too.
            int known = Math.min(sharedBelow, sharedAbove);
            int shared = known + sharedLength(suffix + known, updated, position + known);
            if (position + shared == updated.length) {
                return new Match(suffix, shared);
            }
            if (suffix + shared == old.length
                    || Byte.compareUnsigned(old[suffix + shared], updated[position + shared]) < 0) {
                below = middle;
                sharedBelow = shared;
            } else {
                above = middle;
                sharedAbove = shared;
            }
        }
        if (sharedBelow > sharedAbove) {
            return new Match(suffixes[below], sharedBelow);
        }
        return new Match(sharedAbove == 0 ? 0 : suffixes[above], sharedAbove);
    }

    /** Counts the equal bytes from two positions on. It compares no further than the budget reaches. */
    int sharedLength(int oldPosition, byte[] updated, int position) {
        int most = (int) Math.min(Math.min(old.length - oldPosition, updated.length - position), work.left());
        int mismatch = Arrays.mismatch(old, oldPosition, oldPosition + most, updated, position, position + most);
        int shared = mismatch < 0 ? most : mismatch;
        work.reserve(shared + 1L, Stage.MATCH);
        return shared;
    }

    record Match(int oldPosition, int length) {}
}
