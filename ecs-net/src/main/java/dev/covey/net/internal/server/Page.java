package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import org.jspecify.annotations.Nullable;

/**
 * The tracks of up to 32 entities that share a layout. A track is an entity's words with their recent history, and is
 * known by a number. A page keeps a frame's words side by side, so that work on all entities streams through memory.
 */
final class Page {
    static final int TRACKS = Integer.SIZE;

    // A pause of this many frames counts as a rest.
    private static final int MIN_REST_FRAMES = 8;

    final Layout layout;
    final int firstTrack;

    private final Rows rows = new Rows();
    private final long[] changedFrames = new long[TRACKS];
    private final long[] startFrames = new long[TRACKS];

    // Each track's latest rest. A baseline from within it is as good as one from its end, however long ago it began.
    private final long[] restStarts = new long[TRACKS];
    private final long[] restEnds = new long[TRACKS];
    private final @Nullable Blobs[] blobs;
    private int used;
    private long touchedFrame;

    Page(Layout layout, int firstTrack) {
        this.layout = layout;
        this.firstTrack = firstTrack;
        blobs = new Blobs[layout.objectWords.length > 0 ? TRACKS : 0];
    }

    boolean isFull() {
        return used == -1;
    }

    /** Starts a track with no values. Objects that a predecessor had too count as unchanged until they differ. */
    int open(long frame, @Nullable Blobs predecessor) {
        int lane = Integer.numberOfTrailingZeros(~used);
        used |= 1 << lane;
        if (rows.current().length < (lane + 1) * layout.size) {
            rows.widen(Math.min(TRACKS, 2 * lane + 1) * layout.size);
        }
        startFrames[lane] = frame;
        changedFrames[lane] = frame;
        touchedFrame = frame;
        if (blobs.length > 0) {
            blobs[lane] = new Blobs(layout, predecessor);
        }
        return firstTrack + lane;
    }

    void close(int track) {
        used &= ~(1 << lane(track));
        changedFrames[lane(track)] = 0;
        if (blobs.length > 0) {
            blobs[lane(track)] = null;
        }
    }

    /** Returns the latest frame in which one of the tracks started or changed. */
    long touchedFrame() {
        return touchedFrame;
    }

    long changedFrame(int track) {
        return changedFrames[lane(track)];
    }

    long startFrame(int track) {
        return startFrames[lane(track)];
    }

    /** Returns a track's objects, or null if the layout has none. */
    @Nullable
    Blobs blobs(int track) {
        return blobs.length > 0 ? blobs[lane(track)] : null;
    }

    /** Returns where a track's words start in a row. */
    int offset(int track) {
        return lane(track) * layout.size;
    }

    long[] current() {
        return rows.current();
    }

    /** Returns the row of a recent frame, which holds the tracks that had started by then. */
    long[] recent(long frame) {
        return rows.at(frame);
    }

    /** Returns a row with a track's words of a past frame, or null if it had none or they changed too long ago. */
    long @Nullable [] at(int track, long frame, long now) {
        int lane = lane(track);
        boolean rested = frame >= restStarts[lane] && frame < restEnds[lane];
        long asGood = rested ? restEnds[lane] - 1 : frame;
        return frame >= startFrames[lane] && now - asGood < Records.BASELINE_FRAMES ? rows.at(asGood) : null;
    }

    /** Stores the words of one of the layout's types, which start at {@code offset} in it. */
    void set(int track, int offset, long[] words, boolean isNews, long frame) {
        long[] row = rows.current();
        int at = offset(track) + offset;
        long difference = 0;
        for (int i = 0; i < words.length; i++) {
            difference |= row[at + i] ^ words[i];
        }
        if (difference != 0) {
            if (isNews) {
                markChanged(track, frame);
                row = rows.current();
            }
            for (int i = 0; i < words.length; i++) {
                row[at + i] = words[i];
            }
        }
    }

    void markChanged(int track, long frame) {
        int lane = lane(track);
        if (changedFrames[lane] != frame) {
            if (frame - changedFrames[lane] >= MIN_REST_FRAMES) {
                restStarts[lane] = changedFrames[lane];
                restEnds[lane] = frame;
            }
            changedFrames[lane] = frame;
            touchedFrame = frame;
            rows.advance(frame);
        }
    }

    private static int lane(int track) {
        return track & (TRACKS - 1);
    }
}
