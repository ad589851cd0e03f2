package dev.covey.net.patch;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** A Bloom filter over every eight bytes in a row of a file, at one byte of memory each. */
final class GramFilter {
    static final int GRAM_BYTES = Long.BYTES;

    private static final VarHandle GRAMS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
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
        long mixed = (long) GRAMS.get(bytes, position) * GOLDEN_RATIO;
        return (mixed ^ (mixed >>> 32)) * GOLDEN_RATIO;
    }
}
