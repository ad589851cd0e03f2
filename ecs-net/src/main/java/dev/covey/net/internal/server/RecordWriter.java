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
    private final Usage usage;

    // A run's records wait here until its length is known.
    private final BitWriter run = new BitWriter(2 * MAX_BYTES);
    private final BitSet codedLayouts = new BitSet();
    private long[] residuals = {};
    private int runLength;
    private long runAge;
    private int runSpan;
    private @Nullable RecordCache runCache;
    private long cachedBits;
    private int nextHandle;
    private @Nullable Layout lastLayout;

    RecordWriter(long[] bitsByType, Usage usage) {
        this.usage = usage;
        this.bitsByType = bitsByType;
    }

    void begin() {
        codedLayouts.clear();
        nextHandle = 0;
        runAge = 0;
        runSpan = 0;
        lastLayout = null;
    }

    /** Adds a handle's record if the datagram then stays within the limit. */
    Outcome write(Session session, int handle, long frame, BitWriter out, int limitBits) {
        return continueFromCache(session.view, handle, frame, limitBits - out.size())
                ? Outcome.WRITTEN
                : encode(session, handle, frame, out, limitBits);
    }

    void end(Session session, BitWriter out) {
        closeRun(session, out);
        Records.writeTag(Records.END, out);
    }

    // The usual case where many clients see the same entities.
    private boolean continueFromCache(View view, int handle, long frame, int roomBits) {
        RecordCache cache = runCache;
        if (cache == null
                || handle != nextHandle
                || view.baseline.acknowledgedFrame(handle) != frame - runAge
                || view.baseline.acknowledgedSpan(handle, runSpan) != runSpan
                || runLength == Records.MAX_RUN
                || run.size() + Long.SIZE + CLOSING_BITS > roomBits) {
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
        cachedBits += RecordCache.write(record, run);
        runLength++;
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
        closeRun(session, out);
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
        boolean sameFrames = age == runAge && span == runSpan;
        if (!sameFrames || handle != nextHandle || runLength == Records.MAX_RUN) {
            closeRun(session, out);
        }
        int mark = out.size();
        int runMark = run.size();
        if (runLength == 0) {
            openRun(handle, sameFrames, age, span, out);
        }
        Coding coding = session.codebook.coding(page.layout);
        if (!codedLayouts.get(page.layout.id)) {
            coding.write(run);
        }
        RecordCache cache = session.codebook.cache(age, span);
        if (cache != null && cache.record(track) != RecordCache.NONE) {
            cachedBits += RecordCache.write(cache.record(track), run);
        } else {
            residuals = residuals.length >= page.layout.size ? residuals : new long[page.layout.size];
            boolean wild = coding.measure(
                    page.current(), base, older, page.offset(track), Records.ratio((int) age, span), residuals);
            coding.writeChange(residuals, wild, run, bitsByType);
            for (int word : page.layout.liveObjectWords) {
                Objects.requireNonNull(page.blobs(track)).write(word, acknowledged, run, bitsByType);
            }
        }
        Outcome outcome = judge(run.size() - runMark, out.size() + run.size(), limitBits);
        if (outcome == Outcome.WRITTEN) {
            codedLayouts.set(page.layout.id);
            runLength++;
            runAge = age;
            runSpan = span;
            runCache = cache;
            lastLayout = page.layout;
            nextHandle = handle + 1;
        } else {
            out.truncate(mark);
            run.truncate(runMark);
        }
        return outcome;
    }

    private void openRun(int handle, boolean sameFrames, long age, int span, BitWriter out) {
        Records.writeTag(Records.RUN, out);
        out.writeBit(sameFrames);
        // With the same frames, it was a gap that ended the last run.
        out.writeSigned((long) handle - nextHandle - (sameFrames ? 1 : 0));
        if (!sameFrames) {
            out.writeSigned(age - runAge);
            out.writeUnsigned((long) Records.widestSpan(age) - span);
        }
    }

    private void closeRun(Session session, BitWriter out) {
        if (runLength > 0) {
            Records.writeRunLength(runLength, out);
            out.append(run);
            usage.noteRun(session.codebook, runAge, runSpan, runLength, cachedBits);
            run.truncate(0);
            runLength = 0;
        }
        runCache = null;
        cachedBits = 0;
    }

    private static Outcome judge(int recordBits, int totalBits, int limitBits) {
        return recordBits > MAX_BYTES * Byte.SIZE
                ? Outcome.TOO_LARGE
                : totalBits + CLOSING_BITS > limitBits ? Outcome.NO_ROOM : Outcome.WRITTEN;
    }

    enum Outcome {
        WRITTEN,
        NO_ROOM,
        TOO_LARGE
    }
}
