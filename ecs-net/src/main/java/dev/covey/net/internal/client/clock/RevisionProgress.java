package dev.covey.net.internal.client.clock;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.wire.BitReader;
import java.util.BitSet;

/**
 * How much of the server's newest revision has arrived, and the latest revisions that did in full.
 *
 * <p>An entity that is missing from a revision may be unchanged, or its datagram may be lost. Only an unbroken run of
 * datagrams tells which. Predicted entities are sent first, so a revision is <em>confirmed</em> for them before it is
 * <em>complete</em> for all.
 */
public final class RevisionProgress {
    public static final int MAX_DATAGRAMS_PER_REVISION = 1 << 16;

    private static final int UNKNOWN = Integer.MAX_VALUE;

    // If predicted entities never all fit a revision, a prediction is checked against what there is this often.
    private static final int MAX_UNCONFIRMED_REVISIONS = 30;

    private final BitSet arrived = new BitSet();
    private long newest;
    private long offsetRevision = -1;
    private long tickOffset;
    private int predictedEnd = UNKNOWN;
    private int completeEnd = UNKNOWN;
    private long digest;
    private long confirmed = -1;
    private long confirmedTick;
    private long complete = -1;

    public RevisionProgress(long firstRevision) {
        newest = firstRevision - 1;
    }

    public long newestRevision() {
        return newest;
    }

    public boolean hasTick() {
        return offsetRevision >= 0;
    }

    /** Returns the server's tick less its revision. It changes only when the server is paused or restored. */
    public long tickOffset() {
        return tickOffset;
    }

    public long newestTick() {
        return Math.max(0, newest + tickOffset);
    }

    /** Returns the latest revision in which all predicted entities are known, or -1. */
    public long confirmedRevision() {
        return confirmed;
    }

    public long confirmedTick() {
        return confirmedTick;
    }

    /** Returns the latest revision in which everything is known, or -1. */
    public long completeRevision() {
        return complete;
    }

    /** Returns the server's digest in {@link #completeRevision}, if that is a revision that has one. */
    public long digest() {
        return digest;
    }

    public void noteTick(long revision, long tick) {
        if (revision > offsetRevision) {
            offsetRevision = revision;
            tickOffset = tick - revision;
        }
    }

    /** Notes an applied datagram, and returns true if the newest revision has become complete. */
    public boolean note(long revision, int index, Trailer trailer) {
        if (revision > newest) {
            newest = revision;
            arrived.clear();
            predictedEnd = UNKNOWN;
            completeEnd = UNKNOWN;
        } else if (revision < newest) {
            return false;
        }
        arrived.set(index);
        predictedEnd = trailer.endsPredicted() ? Math.min(predictedEnd, index) : predictedEnd;
        if (trailer.endsCompleteRevision()) {
            completeEnd = index;
            digest = trailer.digest();
        }
        int unbroken = arrived.nextClearBit(0);
        if (unbroken > predictedEnd || (index == 0 && revision - confirmed > MAX_UNCONFIRMED_REVISIONS)) {
            confirmed = revision;
            confirmedTick = newestTick();
        }
        boolean completed = unbroken > completeEnd && complete < revision;
        complete = completed ? revision : complete;
        return completed;
    }

    /** What follows a datagram's records. */
    public record Trailer(boolean endsPredicted, boolean endsCompleteRevision, long digest) {
        public static Trailer read(BitReader in, long revision) {
            boolean endsPredicted = in.readBit();
            boolean complete = in.readBit();
            return new Trailer(
                    endsPredicted,
                    complete,
                    complete && revision % Records.DIGEST_REVISIONS == 0 ? in.read(Long.SIZE) : 0);
        }
    }
}
