package dev.covey.net.internal.server;

import dev.covey.net.internal.schema.Layout;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives out tracks, and finds their {@link Page}s. */
final class Tracks {
    static final int NONE = -1;

    private final IdentityHashMap<Layout, ArrayDeque<Page>> withRoom = new IdentityHashMap<>();
    private Page[] pages = {};
    private int pageCount;

    int open(Layout layout, long frame, @Nullable Blobs predecessor) {
        ArrayDeque<Page> candidates = withRoom.computeIfAbsent(layout, first -> new ArrayDeque<>());
        if (candidates.isEmpty()) {
            pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount + 1);
            pages[pageCount] = new Page(layout, pageCount * Page.TRACKS);
            candidates.push(pages[pageCount++]);
        }
        int track = candidates.element().open(frame, predecessor);
        if (candidates.element().isFull()) {
            candidates.pop();
        }
        return track;
    }

    /** Frees a track, unless it is {@link #NONE}. */
    void close(int track) {
        if (track != NONE) {
            Page page = pageOf(track);
            if (page.isFull()) {
                Objects.requireNonNull(withRoom.get(page.layout)).push(page);
            }
            page.close(track);
        }
    }

    Page pageOf(int track) {
        return pages[track / Page.TRACKS];
    }

    @Nullable
    Layout layoutOf(int track) {
        return track == NONE ? null : pageOf(track).layout;
    }

    @Nullable
    Blobs blobsOf(int track) {
        return track == NONE ? null : pageOf(track).blobs(track);
    }

    /** Returns about how many tracks changed in a frame: all those on a page where one did. */
    int countChanging(long frame) {
        int pagesTouched = 0;
        for (int page = 0; page < pageCount; page++) {
            pagesTouched += pages[page].touchedFrame() == frame ? 1 : 0;
        }
        return pagesTouched * Page.TRACKS;
    }

    /** Returns one more than the highest track. */
    int space() {
        return pageCount * Page.TRACKS;
    }
}
