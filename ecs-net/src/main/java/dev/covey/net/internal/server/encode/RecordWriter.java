package dev.covey.net.internal.server.encode;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.server.capture.ObjectFields;
import dev.covey.net.internal.server.capture.TrackPage;
import dev.covey.net.internal.server.capture.Tracks;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes the state records of one datagram after another. One thread at a time uses it.
 *
 * <p>A <em>record</em> says that a key has left, gives an entity whole, or gives its change from a baseline. A change
 * may name only revisions that the client has acknowledged for that entity, or the client could not read it. A record
 * that does not fit is taken back, and leaves the datagram as it was.
 */
public final class RecordWriter {
    /** The largest record that goes into a datagram. */
    static final int MAX_BYTES = 800;

    // Room for the length of the open run, and for the end.
    private static final int CLOSING_BITS = 28 + Records.TAG_BITS;
    // Room for closing a run, and for the header of the next.
    private static final int MAX_OPENING_BITS = 192;

    private final long[] bitsByType;
    private final Run run;
    private final BitSet codedLayouts = new BitSet();
    private final RecordObjects objects = new RecordObjects();
    private long[] residuals = {};
    private final long[] gathered = new long[Connection.MAX_BITS / Long.SIZE];
    private long editedBytes;
    // The coded layouts again, as far as a cached record can name them.
    private long codedLowLayouts;
    private int nextHandle;
    private @Nullable Layout lastLayout;

    RecordWriter(long[] bitsByType, Codebooks.Usage usage) {
        this.bitsByType = bitsByType;
        run = new Run(usage);
    }

    void begin() {
        codedLayouts.clear();
        codedLowLayouts = 0;
        editedBytes = 0;
        nextHandle = 0;
        run.startDatagram();
        lastLayout = null;
    }

    /** Adds the records of consecutive handles for as long as one cache has them and they surely fit, and returns how many. */
    int copyCached(Downlink downlink, int first, int most, long revision, BitWriter out, int limitBits) {
        ClientView view = downlink.view;
        long age = revision - view.baseline.acknowledgedRevision(first);
        int span = Records.widestSpan(age);
        RecordCache cache = downlink.codebook.cache(age, span);
        int room = (limitBits - out.size() - run.bits.size() - CLOSING_BITS - MAX_OPENING_BITS) / Long.SIZE;
        if (cache == null || room <= 0 || !cache.has(view, first, codedLowLayouts)) {
            return 0;
        }
        if (first != nextHandle || !run.accepts(age, span)) {
            run.close(downlink.codebook, out);
            run.writeHeader((long) first - nextHandle, age, span, out);
            run.use(age, span);
        }
        int before = run.bits.size();
        int copied = cache.copy(
                view, first, Math.min(Math.min(most, room), run.room()), codedLowLayouts, gathered, run.bits);
        run.count(copied, run.bits.size() - before);
        nextHandle = first + copied;
        lastLayout = view.page(nextHandle - 1).layout;
        return copied;
    }

    void end(Downlink downlink, BitWriter out) {
        run.close(downlink.codebook, out);
        Records.writeTag(Records.END, out);
    }

    /** Adds a handle's record if the datagram then stays within the limit. */
    Outcome write(Downlink downlink, int handle, long revision, BitWriter out, int limitBits) {
        ClientView view = downlink.view;
        int track = view.track(handle);
        ObjectFields fields = track == Tracks.NONE ? null : view.page(handle).objects(track);
        if (fields == null) {
            return encodeChangeOrAlone(downlink, handle, revision, out, limitBits);
        }
        objects.select(view, handle, downlink.objectSends.allowsEditInDatagram(handle));
        if (objects.size() > MAX_BYTES || fields.sizeAfter(DeltaBaseline.NONE) > Records.MAX_BYTES) {
            return Outcome.TOO_LARGE;
        } else if (editedBytes + objects.editedBytes() > Records.MAX_BYTES) {
            return Outcome.NO_ROOM;
        }
        Outcome outcome = encodeChangeOrAlone(downlink, handle, revision, out, limitBits);
        if (outcome == Outcome.WRITTEN) {
            editedBytes += objects.editedBytes();
            downlink.objectSends.note(handle, objects, revision);
        }
        return outcome;
    }

    private Outcome encodeChangeOrAlone(Downlink downlink, int handle, long revision, BitWriter out, int limitBits) {
        ClientView view = downlink.view;
        int track = view.track(handle);
        if (track != Tracks.NONE) {
            long[] base = view.page(handle).at(track, view.baseline.acknowledgedRevision(handle), revision);
            if (base != null) {
                return encodeChange(downlink, handle, base, revision, out, limitBits);
            }
        }
        run.close(downlink.codebook, out);
        return encodeAlone(view, handle, revision, out, limitBits);
    }

    /** Writes a record that needs no baseline: that a key has left, or all its values. */
    private Outcome encodeAlone(ClientView view, int handle, long revision, BitWriter out, int limitBits) {
        int track = view.track(handle);
        int mark = out.size();
        if (track == Tracks.NONE) {
            Records.writeTag(Records.LEFT, out);
            Records.writeKey(view.baseline.key(handle), out);
        } else {
            Records.writeTag(Records.WHOLE, out);
            out.writeSigned((long) handle - nextHandle);
            WholeRecord.write(view, handle, objects, lastLayout, revision, out, bitsByType);
        }
        Outcome outcome = judge(out.size() - mark, out.size(), limitBits);
        if (outcome != Outcome.WRITTEN) {
            out.truncate(mark);
        } else if (track != Tracks.NONE) {
            nextHandle = handle + 1;
            lastLayout = view.page(handle).layout;
        }
        return outcome;
    }

    private Outcome encodeChange(
            Downlink downlink, int handle, long[] base, long revision, BitWriter out, int limitBits) {
        TrackPage page = downlink.view.page(handle);
        int track = downlink.view.track(handle);
        long acknowledged = downlink.view.baseline.acknowledgedRevision(handle);
        long age = revision - acknowledged;
        int span = downlink.view.baseline.acknowledgedSpan(handle, Records.widestSpan(age));
        long[] older = page.at(track, acknowledged - span, revision);
        if (older == null) {
            span = 0;
            older = base;
        }
        boolean continues = handle == nextHandle && run.accepts(age, span);
        if (!continues) {
            run.close(downlink.codebook, out);
        }
        int mark = out.size();
        int runMark = run.bits.size();
        if (!continues) {
            run.writeHeader((long) handle - nextHandle, age, span, out);
        }
        Coding coding = downlink.codebook.coding(page.layout);
        if (!codedLayouts.get(page.layout.id)) {
            coding.write(run.bits);
        }
        RecordCache cache = downlink.codebook.cache(age, span);
        int bitsFromCache = 0;
        if (cache != null && cache.record(track) != RecordCache.NONE) {
            bitsFromCache = RecordCache.write(cache.record(track), run.bits);
        } else {
            writeNumbers(coding, page, track, base, older, Records.ratio((int) age, span));
            for (int word : page.layout.liveObjectWords) {
                objects.writeInChange(word, run.bits, bitsByType);
            }
        }
        Outcome outcome = judge(run.bits.size() - runMark, out.size() + run.bits.size(), limitBits);
        if (outcome == Outcome.WRITTEN) {
            run.use(age, span);
            run.count(1, bitsFromCache);
            codedLayouts.set(page.layout.id);
            codedLowLayouts |= page.layout.id < RecordCache.OTHER_LAYOUTS ? 1L << page.layout.id : 0;
            lastLayout = page.layout;
            nextHandle = handle + 1;
        } else {
            out.truncate(mark);
            run.bits.truncate(runMark);
        }
        return outcome;
    }

    private void writeNumbers(Coding coding, TrackPage page, int track, long[] base, long[] older, int ratio) {
        residuals = residuals.length >= page.layout.size ? residuals : new long[page.layout.size];
        boolean wild = coding.measure(page.current(), base, older, page.offset(track), ratio, residuals);
        coding.writeChange(residuals, wild, run.bits, bitsByType);
    }

    private static Outcome judge(int recordBits, int totalBits, int limitBits) {
        if (recordBits > MAX_BYTES * Byte.SIZE) {
            return Outcome.TOO_LARGE;
        }
        return totalBits + CLOSING_BITS > limitBits ? Outcome.NO_ROOM : Outcome.WRITTEN;
    }

    public enum Outcome {
        WRITTEN,
        NO_ROOM,
        TOO_LARGE
    }

    /** Changes of consecutive handles against the same baselines. They wait here, as their number is written before them. */
    private static final class Run {
        final BitWriter bits = new BitWriter(2 * RecordWriter.MAX_BYTES);

        private final Codebooks.Usage usage;
        private int length;
        // These two outlast a run, as the header of the next is relative to them.
        private long age;
        private int span;

        private long copiedBits;

        Run(Codebooks.Usage usage) {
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

        int room() {
            return Records.MAX_RUN - length;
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

        /** Notes the baselines of an open run's changes. */
        void use(long nextAge, int nextSpan) {
            age = nextAge;
            span = nextSpan;
        }

        /** Counts the changes that were last written to {@link #bits}. */
        void count(int changes, int bitsFromCache) {
            length += changes;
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
                copiedBits = 0;
            }
        }
    }
}
