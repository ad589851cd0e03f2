package dev.covey.net.internal.server;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.delta.Divergence;
import dev.covey.net.internal.protocol.KeyReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of the world that one client sees: a source and a track for each handle of its baseline. */
final class View {
    // A client that reports keys which it never got cannot make the server keep more than this many beyond the world's.
    private static final int MAX_EXTRA_HANDLES = 1 << 16;

    final DeltaBaseline baseline = new DeltaBaseline();
    final List<Source> viewpoints = new ArrayList<>();

    private final int client;
    private final Sources all;
    private @Nullable Source[] sources = {};
    private @Nullable Track[] tracks = {};
    private int[] waitedFrames = {};
    private boolean[] inBulk = {};
    private boolean fresh = true;

    View(int client, Sources all) {
        this.client = client;
        this.all = all;
    }

    /** Shows and hides what this frame's changes and distances call for. */
    void update(@Nullable Proximity proximity, Neighbors scratch) {
        if (fresh) {
            fresh = false;
            all.forEach(this::reconsider);
        }
        List<Source> touched = all.touched();
        for (int i = 0; i < touched.size(); i++) {
            reconsider(touched.get(i));
        }
        if (proximity != null) {
            hideFar(proximity);
            for (int i = 0; i < viewpoints.size(); i++) {
                showNear(proximity.around(viewpoints.get(i), scratch));
            }
            viewpoints.clear();
        }
    }

    /** Returns a handle's track, or null if it is leaving. */
    @Nullable
    Track track(int handle) {
        return tracks[handle];
    }

    Source source(int handle) {
        return Objects.requireNonNull(sources[handle]);
    }

    /** Returns whether a handle belongs in this frame. One that travels in the bulk lane waits until that has arrived. */
    boolean isDue(int handle) {
        Track track = tracks[handle];
        return baseline.needsSending(handle, track == null ? Long.MAX_VALUE : track.changedFrame) && !inBulk[handle];
    }

    /** Returns whether the client holds an entity, or will not get it. */
    boolean isSettled(long key) {
        int handle = baseline.handleOf(key);
        return handle == DeltaBaseline.NONE || baseline.acknowledgedFrame(handle) != DeltaBaseline.NONE;
    }

    void inBulk(int handle, boolean travelling) {
        inBulk[handle] = travelling;
    }

    int waitedFrames(int handle) {
        return waitedFrames[handle];
    }

    void waited(int handle) {
        waitedFrames[handle]++;
    }

    void served(int handle) {
        waitedFrames[handle] = 0;
    }

    /** Arranges for the difference between the client's keys and the baseline's to be sent, and returns it. */
    Divergence reconcile(KeyReport report) {
        if (baseline.handleSpace() > 2L * all.indexSpace() + MAX_EXTRA_HANDLES) {
            throw new FormatException(
                    "it reports too many entities that it was never sent: limit=" + MAX_EXTRA_HANDLES);
        }
        Divergence divergence = baseline.reconcile(report.frame(), report.first(), report.last(), report.keys());
        makeRoom();
        return divergence;
    }

    private void reconsider(Source source) {
        Track track = source.trackFor(client);
        int handle = baseline.handleOf(source.key);
        if (track == null) {
            if (handle != DeltaBaseline.NONE) {
                hide(handle);
            }
        } else if (handle != DeltaBaseline.NONE || !source.placed || source.owner == client) {
            show(source, track);
        }
    }

    private void hideFar(Proximity proximity) {
        for (int handle = 0, end = baseline.handleSpace(); handle < end; handle++) {
            Source source = sources[handle];
            if (source != null && source.placed && source.owner != client && !proximity.keeps(source, viewpoints)) {
                hide(handle);
            }
        }
    }

    private void showNear(Neighbors near) {
        for (int i = 0; i < near.size(); i++) {
            long key = near.entity(i).toBits();
            if (baseline.handleOf(key) == DeltaBaseline.NONE) {
                Source source = all.get(key);
                Track track = source.trackFor(client);
                if (track != null) {
                    show(source, track);
                }
            }
        }
    }

    private void show(Source source, Track track) {
        int handle = baseline.show(source.key);
        makeRoom();
        sources[handle] = source;
        tracks[handle] = track;
    }

    private void hide(int handle) {
        baseline.hide(baseline.key(handle));
        sources[handle] = null;
        tracks[handle] = null;
    }

    private void makeRoom() {
        if (baseline.handleSpace() > sources.length) {
            int capacity = baseline.handleSpace() + baseline.handleSpace() / 2 + 8;
            sources = Arrays.copyOf(sources, capacity);
            tracks = Arrays.copyOf(tracks, capacity);
            waitedFrames = Arrays.copyOf(waitedFrames, capacity);
            inBulk = Arrays.copyOf(inBulk, capacity);
        }
    }
}
