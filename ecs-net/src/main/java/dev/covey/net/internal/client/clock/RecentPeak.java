package dev.covey.net.internal.client.clock;

import java.util.Arrays;

/** A high value among the latest samples: the highest but for a few outliers. */
final class RecentPeak {
    private static final int SIZE = 128;

    private final long[] ring = new long[SIZE];
    private final long[] sorted = new long[SIZE];
    private final int outliers;
    private int count;
    private int next;

    /** Ignores this many of 128 samples. */
    RecentPeak(int outliers) {
        this.outliers = outliers;
    }

    void add(long sample) {
        if (count == SIZE) {
            int at = Arrays.binarySearch(sorted, ring[next]);
            System.arraycopy(sorted, at + 1, sorted, at, --count - at);
        }
        int found = Arrays.binarySearch(sorted, 0, count, sample);
        int at = found >= 0 ? found : -found - 1;
        System.arraycopy(sorted, at, sorted, at + 1, count++ - at);
        sorted[at] = sample;
        ring[next] = sample;
        next = (next + 1) % SIZE;
    }

    boolean isEmpty() {
        return count == 0;
    }

    long value() {
        return sorted[count - 1 - outliers * count / SIZE];
    }
}
