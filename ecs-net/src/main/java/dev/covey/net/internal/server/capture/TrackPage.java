package dev.covey.net.internal.server.capture;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The tracks of up to 32 entities that share a layout. A <em>track</em> is an entity's words with their recent history,
 * and is known by a number. A page keeps a revision's words side by side, so that work on all entities streams through
 * memory.
 *
 * <p>The history is what makes baselines cheap. The server keeps no values per client, only the number of the revision
 * that each client has acknowledged, and {@link #at} gives the words of that revision back. It reaches {@link
 * Records#BASELINE_REVISIONS} revisions into the past, and further for an entity that stood still meanwhile. A client
 * whose baseline is older gets the entity whole.
 */
public final class TrackPage {
    public static final int TRACKS = Integer.SIZE;

    // A pause of this many revisions counts as a rest.
    private static final int MIN_REST_REVISIONS = 8;

    public final Layout layout;
    public final int firstTrack;

    private final RowHistory rows = new RowHistory();
    private final Tracks tracks;
    private final long[] startRevisions = new long[TRACKS];

    // Each track's latest rest. A baseline from within it is as good as one from its end, however long ago it began.
    private final long[] restStarts = new long[TRACKS];
    private final long[] restEnds = new long[TRACKS];
    private final @Nullable ObjectFields[] objects;
    private int used;
    private long touchedRevision;

    TrackPage(Tracks tracks, Layout layout, int firstTrack) {
        this.tracks = tracks;
        this.layout = layout;
        this.firstTrack = firstTrack;
        objects = new ObjectFields[layout.objectWords.length > 0 ? TRACKS : 0];
    }

    boolean isFull() {
        return used == -1;
    }

    /** Starts a track with no values. Objects that a predecessor had too count as unchanged until they differ. */
    int open(long revision, @Nullable ObjectFields predecessor) {
        int lane = Integer.numberOfTrailingZeros(~used);
        used |= 1 << lane;
        if (rows.current().length < (lane + 1) * layout.size) {
            rows.widen(Math.min(TRACKS, 2 * lane + 1) * layout.size);
        }
        startRevisions[lane] = revision;
        tracks.noteChange(firstTrack + lane, revision);
        touchedRevision = revision;
        if (objects.length > 0) {
            objects[lane] = new ObjectFields(layout, predecessor);
        }
        return firstTrack + lane;
    }

    void close(int track) {
        used &= ~(1 << lane(track));
        tracks.noteChange(track, 0);
        if (objects.length > 0) {
            objects[lane(track)] = null;
        }
    }

    /** Returns the latest revision in which one of the tracks started or changed. */
    public long touchedRevision() {
        return touchedRevision;
    }

    public long changedRevision(int track) {
        return tracks.changedRevision(track);
    }

    public long startRevision(int track) {
        return startRevisions[lane(track)];
    }

    /** Returns a track's objects, or null if the layout has none. */
    public @Nullable ObjectFields objects(int track) {
        return objects.length > 0 ? objects[lane(track)] : null;
    }

    /** Returns where a track's words start in a row. */
    public int offset(int track) {
        return lane(track) * layout.size;
    }

    public long[] current() {
        return rows.current();
    }

    /** Returns the row of a recent revision, which holds the tracks that had started by then. */
    public long[] recent(long revision) {
        return rows.at(revision);
    }

    /** Returns a row with a track's words of a past revision, or null if it had none or they changed too long ago. */
    public long @Nullable [] at(int track, long revision, long now) {
        int lane = lane(track);
        boolean rested = revision >= restStarts[lane] && revision < restEnds[lane];
        long asGood = rested ? restEnds[lane] - 1 : revision;
        return revision >= startRevisions[lane] && now - asGood < Records.BASELINE_REVISIONS ? rows.at(asGood) : null;
    }

    /** Stores the words of one of the layout's types, which start at {@code offset} in it. */
    void set(int track, int offset, long[] words, int from, int count, boolean isNews, long revision) {
        long[] row = rows.current();
        int at = offset(track) + offset;
        int same = 0;
        while (same < count && row[at + same] == words[from + same]) {
            same++;
        }
        if (same < count) {
            if (isNews) {
                markChanged(track, revision);
                row = rows.current();
            }
            for (int i = same; i < count; i++) {
                row[at + i] = words[from + i];
            }
        }
    }

    void markChanged(int track, long revision) {
        long before = tracks.changedRevision(track);
        if (before != revision) {
            if (revision - before >= MIN_REST_REVISIONS) {
                restStarts[lane(track)] = before;
                restEnds[lane(track)] = revision;
            }
            tracks.noteChange(track, revision);
            touchedRevision = revision;
            rows.advance(revision);
        }
    }

    private static int lane(int track) {
        return track & (TRACKS - 1);
    }

    /** An array of words as it is now, and as it was in each of the recent revisions in which it changed. */
    private static final class RowHistory {
        private long[][] rows = {{}};
        private long[] revisions = {0};
        // The newest row and its revision again, as each write needs them.
        private long[] current = rows[0];
        private long currentRevision;
        private int newest;
        private int count = 1;

        long[] current() {
            return current;
        }

        /** Returns the array as it stood in one of the last {@link Records#BASELINE_REVISIONS} revisions. */
        long[] at(long revision) {
            // There is at most one row for a revision, so the wanted one is no further back than this.
            int back = (int) Math.min(count - 1, Math.max(0, revisions[newest] - revision));
            while (back > 0 && revisions[place(back - 1)] <= revision) {
                back--;
            }
            return rows[place(back)];
        }

        /** Keeps the present words for the revisions before this one, so that {@link #current} may be written to. */
        void advance(long revision) {
            if (currentRevision != revision) {
                addRow(revision);
            }
        }

        private void addRow(long revision) {
            boolean oldestIsNeeded = count == 1 || revision - revisions[place(count - 2)] < Records.BASELINE_REVISIONS;
            if (count == rows.length && count < Records.BASELINE_REVISIONS && oldestIsNeeded) {
                grow();
            }
            long[] before = current();
            newest = place(-1);
            revisions[newest] = revision;
            if (count < rows.length) {
                count++;
                rows[newest] = before.clone();
            } else {
                System.arraycopy(before, 0, rows[newest], 0, before.length);
            }
            current = rows[newest];
            currentRevision = revision;
        }

        void widen(int length) {
            for (int back = 0; back < count; back++) {
                rows[place(back)] = Arrays.copyOf(rows[place(back)], length);
            }
            current = rows[newest];
        }

        private void grow() {
            long[][] grownRows = new long[2 * count][];
            long[] grownRevisions = new long[2 * count];
            for (int back = 0; back < count; back++) {
                grownRows[count - 1 - back] = rows[place(back)];
                grownRevisions[count - 1 - back] = revisions[place(back)];
            }
            rows = grownRows;
            revisions = grownRevisions;
            newest = count - 1;
        }

        private int place(int back) {
            return (newest - back) & (rows.length - 1);
        }
    }
}
