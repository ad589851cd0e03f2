package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.capture.Tracks;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The {@link Codebook}s of all ages. Each revision calls {@link #begin}, {@link #assign} for each client and {@link #prepare}
 * before any datagram is written, and {@link #collect} and {@link #account} afterwards, all on the app's thread.
 */
public final class Codebooks {
    private final Codebook[] byIndex;

    public Codebooks(Schema schema) {
        byIndex = IntStream.range(0, Codebook.COUNT)
                .mapToObj(index -> new Codebook(index, schema))
                .toArray(Codebook[]::new);
    }

    Codebook forAge(int age) {
        return byIndex[Codebook.indexFor(age)];
    }

    public void begin(long revision) {
        for (Codebook codebook : byIndex) {
            codebook.startRevision(revision);
        }
    }

    /** Gives a client the codebook for its round trip, which is about the age of its baselines. */
    public void assign(Downlink downlink, long tickNanos, long revision) {
        long roundTripTicks = (downlink.roundTripNanos + tickNanos / 2) / tickNanos;
        int age = (int) Math.max(1, Math.min(Records.BASELINE_REVISIONS - 1, roundTripTicks));
        downlink.objectSends.roundTrip(roundTripTicks);
        downlink.codebook = forAge(age);
        downlink.codebook.learnFrom(downlink.view, age, revision);
    }

    /** Adds the tasks that fill the caches. They must have run, on any threads, before a datagram is written. */
    public void prepare(Tracks tracks, long revision, List<Runnable> fills) {
        int changing = tracks.countChanging(revision);
        for (Codebook codebook : byIndex) {
            codebook.prepare(tracks, changing, revision, fills);
        }
    }

    /** Takes note of what a thread has written, which decides what the next revision caches. */
    public void collect(RevisionWriter writer) {
        writer.usage.handOver(byIndex);
    }

    /** Adds the bits that were copied from caches to each type's total. */
    public void account(long[] bitsByType) {
        for (Codebook codebook : byIndex) {
            codebook.account(bitsByType);
        }
    }

    /** What one thread has written in a revision, by codebook and age. Counting apart keeps locked instructions out of its loop. */
    static final class Usage {
        private static final int AGES = Records.BASELINE_REVISIONS;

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
}
