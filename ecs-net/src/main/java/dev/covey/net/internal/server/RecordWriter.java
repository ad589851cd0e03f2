package dev.covey.net.internal.server;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.wire.BitWriter;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Writes the state records of one datagram after another. One thread at a time uses it. */
final class RecordWriter {
    /** The largest record that goes into a datagram. */
    static final int MAX_BYTES = 800;

    // Room for the length of the open run, and for the end.
    private static final int CLOSING_BITS = 28 + Records.TAG_BITS;

    private static final int MAX_SPAN = 4;

    // A run's records wait here until its length is known.
    private final BitWriter run = new BitWriter(2 * MAX_BYTES);
    private final BitSet codedLayouts = new BitSet();
    private long[] residuals = {};
    private int runLength;
    private int nextHandle;
    private long runAge;
    private int runSpan;
    private @Nullable Layout wholeLayout;

    /** Returns how far apart the two baselines of a trend may lie. Wider evens out rounding, and narrower follows curves. */
    static int widestSpan(long age) {
        return age < Records.BASELINE_FRAMES ? (int) Math.min(age, MAX_SPAN) : 0;
    }

    void begin() {
        codedLayouts.clear();
        nextHandle = 0;
        runAge = 0;
        runSpan = 0;
        wholeLayout = null;
    }

    /** Adds a handle's record if the datagram then stays within the limit. */
    Outcome write(Session session, int handle, long frame, BitWriter out, int limitBits) {
        DeltaBaseline baseline = session.view.baseline;
        Track track = session.view.track(handle);
        long acknowledged = baseline.acknowledgedFrame(handle);
        if (track != null && track.objects.length > 0 && track.objectBytesAfter(acknowledged) > MAX_BYTES) {
            return Outcome.TOO_LARGE;
        }
        int base = track == null ? Track.UNKNOWN : track.at(acknowledged, frame);
        if (track != null && base != Track.UNKNOWN) {
            return writeChange(session, handle, track, base, frame, out, limitBits);
        }
        closeRun(out);
        int mark = out.size();
        if (track == null) {
            out.write(Records.LEFT, Records.TAG_BITS);
            Records.writeKey(baseline.key(handle), out);
        } else {
            out.write(Records.WHOLE, Records.TAG_BITS);
            out.writeSigned((long) handle - nextHandle);
            WholeRecord.write(session, handle, track, wholeLayout, frame, out);
        }
        Outcome outcome = judge(out.size() - mark, out.size(), limitBits);
        if (outcome != Outcome.WRITTEN) {
            out.truncate(mark);
        } else if (track != null) {
            nextHandle = handle + 1;
            wholeLayout = track.layout;
        }
        return outcome;
    }

    void end(BitWriter out) {
        closeRun(out);
        out.write(Records.END, Records.TAG_BITS);
    }

    private Outcome writeChange(
            Session session, int handle, Track track, int base, long frame, BitWriter out, int limitBits) {
        long acknowledged = session.view.baseline.acknowledgedFrame(handle);
        long age = frame - acknowledged;
        int span = session.view.baseline.acknowledgedSpan(handle, widestSpan(age));
        int older = span == 0 ? base : track.at(acknowledged - span, frame);
        if (older == Track.UNKNOWN) {
            span = 0;
            older = base;
        }
        boolean sameFrames = age == runAge && span == runSpan;
        if (!sameFrames || handle != nextHandle || runLength == Records.MAX_RUN) {
            closeRun(out);
        }
        int mark = out.size();
        int runMark = run.size();
        if (runLength == 0) {
            openRun(handle, sameFrames, age, span, out);
        }
        Coding coding = session.codebook.coding(track.layout);
        if (!codedLayouts.get(track.layout.id)) {
            coding.write(run);
        }
        writeNumbers(coding, track, base, older, Records.ratio((int) age, span), session.bitsByType);
        for (int word : track.layout.liveObjectWords) {
            int before = run.size();
            WholeRecord.writeObject(track, word, acknowledged, run);
            session.bitsByType[track.layout.typeIds[word]] += run.size() - before;
        }
        Outcome outcome = judge(run.size() - runMark, out.size() + run.size(), limitBits);
        if (outcome == Outcome.WRITTEN) {
            codedLayouts.set(track.layout.id);
            runLength++;
            nextHandle = handle + 1;
            runAge = age;
            runSpan = span;
        } else {
            out.truncate(mark);
            run.truncate(runMark);
        }
        return outcome;
    }

    private void writeNumbers(Coding coding, Track track, int base, int older, int ratio, long[] bitsByType) {
        long[] words = track.words();
        int current = track.current();
        int[] sequence = coding.sequence;
        int[] widths = track.layout.widths;
        int frequent = coding.frequentCount();
        residuals = residuals.length >= sequence.length ? residuals : new long[sequence.length];
        long rareChanges = 0;
        for (int i = 0; i < sequence.length; i++) {
            int word = sequence[i];
            long expected = coding.trending[word]
                    ? Records.extrapolate(words[base + word], words[older + word], ratio, widths[word])
                    : words[base + word];
            residuals[i] = Records.fold(words[current + word] - expected, widths[word]);
            rareChanges |= i < frequent ? 0 : residuals[i];
        }
        if (frequent < sequence.length) {
            run.writeBit(rareChanges != 0);
        }
        for (int i = 0, end = rareChanges != 0 ? sequence.length : frequent; i < end; i++) {
            int before = run.size();
            coding.writeResidual(sequence[i], residuals[i], run);
            bitsByType[track.layout.typeIds[sequence[i]]] += run.size() - before;
        }
    }

    private void openRun(int handle, boolean sameFrames, long age, int span, BitWriter out) {
        out.write(Records.RUN, Records.TAG_BITS);
        out.writeSigned((long) handle - nextHandle);
        out.writeBit(sameFrames);
        if (!sameFrames) {
            out.writeUnsigned(age - 1);
            out.writeUnsigned(span);
        }
    }

    private void closeRun(BitWriter out) {
        if (runLength > 0) {
            out.writeUnsigned(runLength - 1L);
            out.append(run);
            run.truncate(0);
            runLength = 0;
        }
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
