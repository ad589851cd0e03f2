package dev.covey.net.internal.client;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.wire.BitReader;
import java.util.BitSet;

/** How much of the server's newest frame has arrived, and the latest frames that did in full. */
final class Progress {
    static final int MAX_DATAGRAMS_PER_FRAME = 1 << 16;

    private static final int UNKNOWN = Integer.MAX_VALUE;

    // If predicted entities never all fit a frame, a prediction is checked against what there is this often.
    private static final int MAX_UNCONFIRMED_FRAMES = 30;

    private final BitSet arrived = new BitSet();
    private long newest;
    private long offsetFrame = -1;
    private long tickOffset;
    private int predictedEnd = UNKNOWN;
    private int completeEnd = UNKNOWN;
    private long digest;
    private long confirmed = -1;
    private long confirmedTick;
    private long complete = -1;

    Progress(long firstFrame) {
        newest = firstFrame - 1;
    }

    long newestFrame() {
        return newest;
    }

    boolean hasTick() {
        return offsetFrame >= 0;
    }

    /** Returns the server's tick less its frame. It changes only when the server is paused or restored. */
    long tickOffset() {
        return tickOffset;
    }

    long newestTick() {
        return Math.max(0, newest + tickOffset);
    }

    /** Returns the latest frame in which all predicted entities are known, or -1. */
    long confirmedFrame() {
        return confirmed;
    }

    long confirmedTick() {
        return confirmedTick;
    }

    /** Returns the latest frame in which everything is known, or -1. */
    long completeFrame() {
        return complete;
    }

    /** Returns the server's digest in {@link #completeFrame}, if that is a frame that has one. */
    long digest() {
        return digest;
    }

    void noteTick(long frame, long tick) {
        if (frame > offsetFrame) {
            offsetFrame = frame;
            tickOffset = tick - frame;
        }
    }

    /** Notes an applied datagram, and returns true if the newest frame has become complete. */
    boolean note(long frame, int index, Trailer trailer) {
        if (frame > newest) {
            newest = frame;
            arrived.clear();
            predictedEnd = UNKNOWN;
            completeEnd = UNKNOWN;
        } else if (frame < newest) {
            return false;
        }
        arrived.set(index);
        predictedEnd = trailer.endsPredicted() ? Math.min(predictedEnd, index) : predictedEnd;
        if (trailer.endsCompleteFrame()) {
            completeEnd = index;
            digest = trailer.digest();
        }
        int unbroken = arrived.nextClearBit(0);
        if (unbroken > predictedEnd || (index == 0 && frame - confirmed > MAX_UNCONFIRMED_FRAMES)) {
            confirmed = frame;
            confirmedTick = newestTick();
        }
        boolean completed = unbroken > completeEnd && complete < frame;
        complete = completed ? frame : complete;
        return completed;
    }

    /** What follows a datagram's records. */
    record Trailer(boolean endsPredicted, boolean endsCompleteFrame, long digest) {
        static Trailer read(BitReader in, long frame) {
            boolean endsPredicted = in.readBit();
            boolean complete = in.readBit();
            return new Trailer(
                    endsPredicted, complete, complete && frame % Records.DIGEST_FRAMES == 0 ? in.read(Long.SIZE) : 0);
        }
    }
}
