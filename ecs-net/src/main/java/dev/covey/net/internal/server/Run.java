package dev.covey.net.internal.server;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.wire.BitWriter;
import org.jspecify.annotations.Nullable;

/** Changes of consecutive handles against the same baselines. They wait here, as their number is written before them. */
final class Run {
    final BitWriter bits = new BitWriter(2 * RecordWriter.MAX_BYTES);

    private final Usage usage;
    private int length;
    // These two outlast a run, as the header of the next is relative to them.
    private long age;
    private int span;
    private @Nullable RecordCache cache;
    private long copiedBits;

    Run(Usage usage) {
        this.usage = usage;
    }

    void startDatagram() {
        age = 0;
        span = 0;
    }

    /** Returns whether the run is open, and has room for a change against these baselines. */
    boolean accepts(long nextAge, int nextSpan) {
        return length > 0 && length < Records.MAX_RUN && nextAge == age && nextSpan == span;
    }

    /** Returns the cache that the open run draws on, if a handle has the same baselines and there is room for it. */
    @Nullable
    RecordCache cacheFor(DeltaBaseline baseline, int handle, long frame) {
        boolean fits = cache != null
                && length < Records.MAX_RUN
                && baseline.acknowledgedFrame(handle) == frame - age
                && baseline.acknowledgedSpan(handle, span) == span;
        return fits ? cache : null;
    }

    /** Writes what goes before the next run's length. Its first handle lies {@code gap} after the expected one. */
    void writeHeader(long gap, long nextAge, int nextSpan, BitWriter out) {
        boolean sameBaselines = nextAge == age && nextSpan == span;
        Records.writeTag(Records.RUN, out);
        out.writeBit(sameBaselines);
        if (sameBaselines) {
            out.writeSigned(gap - 1); // Then it was a gap that ended the last run.
        } else {
            out.writeSigned(gap);
            out.writeSigned(nextAge - age);
            out.writeUnsigned((long) Records.widestSpan(nextAge) - nextSpan);
        }
    }

    /** Notes the baselines of an open run's changes, and their cache if this frame has one. */
    void use(long nextAge, int nextSpan, @Nullable RecordCache nextCache) {
        age = nextAge;
        span = nextSpan;
        cache = nextCache;
    }

    /** Counts the change that was last written to {@link #bits}. */
    void count(int bitsFromCache) {
        length++;
        copiedBits += bitsFromCache;
    }

    /** Writes the length and the changes, if there are any. */
    void close(Codebook codebook, BitWriter out) {
        if (length > 0) {
            Records.writeRunLength(length, out);
            out.append(bits);
            usage.noteRun(codebook, age, span, length, copiedBits);
            bits.truncate(0);
            length = 0;
            cache = null;
            copiedBits = 0;
        }
    }
}
