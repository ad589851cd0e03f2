package dev.covey.net.internal.patch;

import dev.covey.ecs.platform.Intrinsics;
import dev.covey.net.patch.PatchException.Stage;

/** Finds the longest run of the old file that equals the bytes at a position of the new. */
public final class OldIndex {
    private final byte[] old;
    private final int[] suffixes;
    private final GramFilter grams;
    private final PatchBudget.Counter work;

    OldIndex(byte[] old, PatchBudget budget) {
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
        int mismatch = Intrinsics.mismatch(old, oldPosition, oldPosition + most, updated, position, position + most);
        int shared = mismatch < 0 ? most : mismatch;
        work.reserve(shared + 1L, Stage.MATCH);
        return shared;
    }

    record Match(int oldPosition, int length) {}

    /** A Bloom filter over every eight bytes in a row of a file, at one byte of memory each. */
    private static final class GramFilter {
        static final int GRAM_BYTES = Long.BYTES;

        private static final long GOLDEN_RATIO = 0x9e37_79b9_7f4a_7c15L;

        private final long[] words;

        GramFilter(byte[] file) {
            words = new long[file.length / Long.BYTES + 1];
            for (int i = 0; i <= file.length - GRAM_BYTES; i++) {
                long hash = hash(file, i);
                words[word(hash)] |= bits(hash);
            }
        }

        /** Returns false only if the file lacks the eight bytes at a position. */
        boolean mayHold(byte[] bytes, int position) {
            long hash = hash(bytes, position);
            return (~words[word(hash)] & bits(hash)) == 0;
        }

        private int word(long hash) {
            return (int) (((hash >>> 32) * words.length) >>> 32);
        }

        // Three bits of one word, so that a look-up is one cache miss. A shift uses the low six bits of its distance.
        private static long bits(long hash) {
            return (1L << (hash >>> 26)) | (1L << (hash >>> 20)) | (1L << (hash >>> 14));
        }

        private static long hash(byte[] bytes, int position) {
            long mixed = Intrinsics.getLongLe(bytes, position) * GOLDEN_RATIO;
            return (mixed ^ (mixed >>> 32)) * GOLDEN_RATIO;
        }
    }
}
