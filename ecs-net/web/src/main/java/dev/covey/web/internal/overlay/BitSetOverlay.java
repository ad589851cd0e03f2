package dev.covey.web.internal.overlay;

import java.util.stream.IntStream;

/** TeaVM extends the sign of half words, repeats a bit in a stream that pauses, and searches from beyond its array. */
final class BitSetOverlay {
    public long[] toLongArray() {
        byte[] bytes = toByteArray();
        long[] words = new long[(bytes.length + Long.BYTES - 1) / Long.BYTES];
        for (int i = 0; i < bytes.length; i++) {
            words[i / Long.BYTES] |= (bytes[i] & 0xFFL) << (i % Long.BYTES * Byte.SIZE);
        }
        return words;
    }

    public IntStream stream() {
        IntStream.Builder bits = IntStream.builder();
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) {
            bits.add(bit);
        }
        return bits.build();
    }

    public int previousSetBit(int from) {
        return originalPreviousSetBit(Math.min(from, length() - 1));
    }

    native int originalPreviousSetBit(int from);

    native int nextSetBit(int from);

    native int length();

    native byte[] toByteArray();
}
