package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.wire.BitWriter;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the state records of one datagram after another. One thread at a time uses it. */
final class RecordWriter {
    /** The largest record that goes into a datagram. */
    static final int MAX_BYTES = 800;

    // Room for the length of the open run, and for the end.
    private static final int CLOSING_BITS = 28 + Records.TAG_BITS;

    private final long[] bitsByType;
    private final Run run;
    private final BitSet codedLayouts = new BitSet();
    private long[] residuals = {};
    private int nextHandle;
    private @Nullable Layout lastLayout;

    RecordWriter(long[] bitsByType, Usage usage) {
        this.bitsByType = bitsByType;
        run = new Run(usage);
    }

    void begin() {
        codedLayouts.clear();
        nextHandle = 0;
        run.startDatagram();
        lastLayout = null;
    }

    /** Adds a handle's record if the datagram then stays within the limit. */
    Outcome write(Session session, int handle, long frame, BitWriter out, int limitBits) {
        return continueFromCache(session.view, handle, frame, limitBits - out.size())
                ? Outcome.WRITTEN
                : encode(session, handle, frame, out, limitBits);
    }

    void end(Session session, BitWriter out) {
        run.close(session.codebook, out);
        Records.writeTag(Records.END, out);
    }

    // The usual case where many clients see the same entities.
    private boolean continueFromCache(View view, int handle, long frame, int roomBits) {
        RecordCache cache = handle == nextHandle ? run.cacheFor(view.baseline, handle, frame) : null;
        if (cache == null || run.bits.size() + Long.SIZE + CLOSING_BITS > roomBits) {
            return false;
        }
        long record = cache.record(view.track(handle));
        Layout layout = view.page(handle).layout;
        if (record == RecordCache.NONE || !codedLayouts.get(layout.id)) {
            return false;
        }
        if (layout != lastLayout) { // Storing a reference costs a write barrier.
            lastLayout = layout;
        }
        run.count(RecordCache.write(record, run.bits));
        nextHandle++;
        return true;
    }

    private Outcome encode(Session session, int handle, long frame, BitWriter out, int limitBits) {
        View view = session.view;
        int track = view.track(handle);
        long acknowledged = view.baseline.acknowledgedFrame(handle);
        if (track != Tracks.NONE) {
            Blobs blobs = view.page(handle).blobs(track);
            if (blobs != null && blobs.sizeAfter(acknowledged) > MAX_BYTES) {
                return Outcome.TOO_LARGE;
            }
            long[] base = view.page(handle).at(track, acknowledged, frame);
            if (base != null) {
                return encodeChange(session, handle, base, frame, out, limitBits);
            }
        }
        run.close(session.codebook, out);
        return encodeAlone(view, handle, frame, out, limitBits);
    }

    /** Writes a record that needs no baseline: that a key has left, or all its values. */
    private Outcome encodeAlone(View view, int handle, long frame, BitWriter out, int limitBits) {
        int track = view.track(handle);
        int mark = out.size();
        if (track == Tracks.NONE) {
            Records.writeTag(Records.LEFT, out);
            Records.writeKey(view.baseline.key(handle), out);
        } else {
            Records.writeTag(Records.WHOLE, out);
            out.writeSigned((long) handle - nextHandle);
            WholeRecord.write(view, handle, lastLayout, frame, out, bitsByType);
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

    private Outcome encodeChange(Session session, int handle, long[] base, long frame, BitWriter out, int limitBits) {
        Page page = session.view.page(handle);
        int track = session.view.track(handle);
        long acknowledged = session.view.baseline.acknowledgedFrame(handle);
        long age = frame - acknowledged;
        int span = session.view.baseline.acknowledgedSpan(handle, Records.widestSpan(age));
        long[] older = page.at(track, acknowledged - span, frame);
        if (older == null) {
            span = 0;
            older = base;
        }
        boolean continues = handle == nextHandle && run.accepts(age, span);
        if (!continues) {
            run.close(session.codebook, out);
        }
        int mark = out.size();
        int runMark = run.bits.size();
        if (!continues) {
            run.writeHeader((long) handle - nextHandle, age, span, out);
        }
        Coding coding = session.codebook.coding(page.layout);
        if (!codedLayouts.get(page.layout.id)) {
            coding.write(run.bits);
        }
        RecordCache cache = session.codebook.cache(age, span);
        int bitsFromCache = 0;
        if (cache != null && cache.record(track) != RecordCache.NONE) {
            bitsFromCache = RecordCache.write(cache.record(track), run.bits);
        } else {
            writeNumbers(coding, page, track, base, older, Records.ratio((int) age, span));
            writeObjects(page, track, acknowledged);
        }
        Outcome outcome = judge(run.bits.size() - runMark, out.size() + run.bits.size(), limitBits);
        if (outcome == Outcome.WRITTEN) {
            run.use(age, span, cache);
            run.count(bitsFromCache);
            codedLayouts.set(page.layout.id);
            lastLayout = page.layout;
            nextHandle = handle + 1;
        } else {
            out.truncate(mark);
            run.bits.truncate(runMark);
        }
        return outcome;
    }

    private void writeNumbers(Coding coding, Page page, int track, long[] base, long[] older, int ratio) {
        residuals = residuals.length >= page.layout.size ? residuals : new long[page.layout.size];
        boolean wild = coding.measure(page.current(), base, older, page.offset(track), ratio, residuals);
        coding.writeChange(residuals, wild, run.bits, bitsByType);
    }

    private void writeObjects(Page page, int track, long acknowledged) {
        for (int word : page.layout.liveObjectWords) {
            Objects.requireNonNull(page.blobs(track)).write(word, acknowledged, run.bits, bitsByType);
        }
    }

    private static Outcome judge(int recordBits, int totalBits, int limitBits) {
        if (recordBits > MAX_BYTES * Byte.SIZE) {
            return Outcome.TOO_LARGE;
        }
        return totalBits + CLOSING_BITS > limitBits ? Outcome.NO_ROOM : Outcome.WRITTEN;
    }

    enum Outcome {
        WRITTEN,
        NO_ROOM,
        TOO_LARGE
    }
}
