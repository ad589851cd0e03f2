package dev.covey.net.delta;

import java.util.Arrays;

/** A queue of numbers in which each keeps its position for life. */
final class LongRing {
    private long[] values = new long[16];
    private long start;
    private long end;

    long start() {
        return start;
    }

    long end() {
        return end;
    }

    long get(long position) {
        return values[(int) position & (values.length - 1)];
    }

    void set(long position, long value) {
        values[(int) position & (values.length - 1)] = value;
    }

    void add(long value) {
        if (end - start == values.length) {
            // Repeating a ring keeps every value at the place that the wider mask gives it.
            int length = values.length;
            values = Arrays.copyOf(values, 2 * length);
            System.arraycopy(values, 0, values, length, length);
        }
        set(end++, value);
    }

    void dropBefore(long position) {
        start = position;
    }
}
