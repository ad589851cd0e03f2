package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Records;

/** What one thread has written in a frame, by codebook and age. Counting apart keeps locked instructions out of its loop. */
final class Usage {
    private static final int AGES = Records.BASELINE_FRAMES;

    private final int[] records = new int[Codebook.COUNT * AGES];
    private final long[] copiedBits = new long[Codebook.COUNT * AGES];

    void noteRun(Codebook codebook, long age, int span, int length, long bitsFromCache) {
        if (Codebook.isCacheable(age, span)) {
            records[codebook.index * AGES + (int) age] += length;
            copiedBits[codebook.index * AGES + (int) age] += bitsFromCache;
        }
    }

    void handOver(Codebook[] codebooks) {
        for (int i = 0; i < records.length; i++) {
            if (records[i] > 0) {
                codebooks[i / AGES].noteUse(i % AGES, records[i], copiedBits[i]);
                records[i] = 0;
                copiedBits[i] = 0;
            }
        }
    }
}
