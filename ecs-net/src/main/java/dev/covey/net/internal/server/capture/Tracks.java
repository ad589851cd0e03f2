package dev.covey.net.internal.server.capture;

import dev.covey.net.internal.schema.Layout;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives out tracks, and finds their {@link TrackPage}s. */
public final class Tracks {
    public static final int NONE = -1;

    private static final int PAGE_SHIFT = Integer.numberOfTrailingZeros(TrackPage.TRACKS);

    private final IdentityHashMap<Layout, ArrayDeque<TrackPage>> withRoom = new IdentityHashMap<>();
    private TrackPage[] pages = {};
    private int pageCount;
    // By track, so that finding what a client is due visits no page.
    private long[] changedRevisions = {};

    int open(Layout layout, long revision, @Nullable ObjectFields predecessor) {
        ArrayDeque<TrackPage> candidates = withRoom.computeIfAbsent(layout, first -> new ArrayDeque<>());
        if (candidates.isEmpty()) {
            pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount + 1);
            if (changedRevisions.length == space()) {
                changedRevisions = Arrays.copyOf(changedRevisions, pages.length * TrackPage.TRACKS);
            }
            pages[pageCount] = new TrackPage(this, layout, pageCount * TrackPage.TRACKS);
            candidates.push(pages[pageCount++]);
        }
        int track = candidates.element().open(revision, predecessor);
        if (candidates.element().isFull()) {
            candidates.pop();
        }
        return track;
    }

    /** Frees a track, unless it is {@link #NONE}. */
    void close(int track) {
        if (track != NONE) {
            TrackPage page = pageOf(track);
            if (page.isFull()) {
                Objects.requireNonNull(withRoom.get(page.layout)).push(page);
            }
            page.close(track);
        }
    }

    public TrackPage pageOf(int track) {
        return pages[track >> PAGE_SHIFT];
    }

    public long changedRevision(int track) {
        return changedRevisions[track];
    }

    void noteChange(int track, long revision) {
        changedRevisions[track] = revision;
    }

    @Nullable
    Layout layoutOf(int track) {
        return track == NONE ? null : pageOf(track).layout;
    }

    @Nullable
    ObjectFields objectsOf(int track) {
        return track == NONE ? null : pageOf(track).objects(track);
    }

    /** Returns about how many tracks changed in a revision: all those on a page where one did. */
    public int countChanging(long revision) {
        int pagesTouched = 0;
        for (int page = 0; page < pageCount; page++) {
            pagesTouched += pages[page].touchedRevision() == revision ? 1 : 0;
        }
        return pagesTouched * TrackPage.TRACKS;
    }

    /** Returns one more than the highest track. */
    public int space() {
        return pageCount * TrackPage.TRACKS;
    }
}
