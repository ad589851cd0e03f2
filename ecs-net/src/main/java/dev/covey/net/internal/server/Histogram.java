package dev.covey.net.internal.server;

import dev.covey.net.internal.wire.BitWriter;

/** How often one word's residual has lately had each width. Zero has a bucket of its own. */
final class Histogram {
    private static final float MEMORY = 0.7f;

    private final float[] counts;
    private float total;

    Histogram(int wordBits) {
        counts = new float[wordBits + 2];
    }

    void add(long folded) {
        counts[folded == 0 ? 0 : 1 + BitWriter.widthOf(folded - 1)]++;
        total++;
    }

    void fade() {
        for (int bucket = 0; bucket < counts.length; bucket++) {
            counts[bucket] *= MEMORY;
        }
        total *= MEMORY;
    }

    float shareOfZeros() {
        return counts[0] / total;
    }

    boolean hasOnlyZeros() {
        return total - counts[0] < 0.01f;
    }

    /** Returns the order of the code that suits the smallest residuals, which make up at least this share of all. */
    int bestOrder(float share) {
        int end = 1;
        for (float covered = counts[0]; end < counts.length && (end < 2 || covered < share * total); end++) {
            covered += counts[end];
        }
        // The cost falls and then rises with the order.
        int order = 0;
        while (order < counts.length - 3 && cost(order + 1, end) < cost(order, end)) {
            order++;
        }
        return order;
    }

    /** Returns the bits that all residuals take under the code that suits them best. */
    float cost() {
        return cost(bestOrder(1), counts.length);
    }

    private float cost(int order, int end) {
        float bits = 0;
        for (int bucket = 1; bucket < end; bucket++) {
            bits += counts[bucket] * (order + Math.max(1, 2 * (bucket - 1 - order)));
        }
        return bits;
    }
}
