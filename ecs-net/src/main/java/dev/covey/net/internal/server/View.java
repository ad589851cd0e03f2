package dev.covey.net.internal.server;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.delta.Divergence;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.Records;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.agrona.collections.IntArrayList;

/** The part of the world that one client sees: a track for each handle of its baseline. */
final class View {
    // A client that reports keys which it never got cannot make the server keep more than this many beyond the world's.
    private static final int MAX_EXTRA_HANDLES = 1 << 16;
    private static final int UNPLACED = -1;

    static final int ROOM_FOR_ALL = -1;

    final DeltaBaseline baseline = new DeltaBaseline();

    /** The indices of the entities that the client looks from in this frame. */
    final IntArrayList viewpoints = new IntArrayList();

    private final int client;
    private final Sources sources;
    private final BitSet inBulk = new BitSet(0);
    private int[] tracks = {};
    private int[] placedIndices = {};
    private int[] waitedFrames = {};
    private boolean fresh = true;
    private int room = ROOM_FOR_ALL;

    View(int client, Sources sources) {
        this.client = client;
        this.sources = sources;
    }

    /** Shows and hides what this frame's spawns, despawns, inserts and removals call for. */
    void update() {
        if (fresh) {
            fresh = false;
            sources.forEach(this::reconsider);
        }
        List<Source> touched = sources.touched();
        for (int i = 0; i < touched.size(); i++) {
            reconsider(touched.get(i));
        }
    }

    /** Returns a handle's track, or none if it is leaving. */
    int track(int handle) {
        return tracks[handle];
    }

    Page page(int handle) {
        return sources.tracks.pageOf(tracks[handle]);
    }

    Source source(int handle) {
        return sources.get(baseline.key(handle));
    }

    /** Returns the entity index of a shown handle that distance can hide, or else a negative number. */
    int placedIndex(int handle) {
        return placedIndices[handle];
    }

    boolean isPredicted(int handle) {
        return tracks[handle] != Tracks.NONE && page(handle).layout.exact;
    }

    /** Returns whether a handle belongs in this frame. One that travels in the bulk lane waits until that has arrived. */
    boolean isDue(int handle) {
        long changedFrame =
                tracks[handle] == Tracks.NONE ? Long.MAX_VALUE : page(handle).changedFrame(tracks[handle]);
        return baseline.needsSending(handle, changedFrame) && !inBulk.get(handle);
    }

    /** Returns whether the client holds an entity, or will not get it. */
    boolean isSettled(long key) {
        int handle = baseline.handleOf(key);
        return handle == DeltaBaseline.NONE || baseline.acknowledgedFrame(handle) != DeltaBaseline.NONE;
    }

    void inBulk(int handle, boolean travelling) {
        inBulk.set(handle, travelling);
    }

    /** Returns whether the last frame had no room for some of what was due. */
    boolean isCrowded() {
        return room != ROOM_FOR_ALL;
    }

    /** Returns how many records the last crowded frame held. */
    int room() {
        return room;
    }

    void room(int records) {
        room = records;
    }

    int waitedFrames(int handle) {
        return waitedFrames[handle];
    }

    void waitedFrames(int handle, int frames) {
        waitedFrames[handle] = frames;
    }

    /** Arranges for the difference between the client's keys and the baseline's to be sent, and returns it. */
    Divergence reconcile(KeyReport report) {
        if (baseline.handleSpace() > 2L * sources.indexSpace() + MAX_EXTRA_HANDLES) {
            throw new FormatException(
                    "it reports too many entities that it was never sent: limit=" + MAX_EXTRA_HANDLES);
        }
        Divergence divergence = baseline.reconcile(report.frame(), report.first(), report.last(), report.keys());
        makeRoom();
        return divergence;
    }

    void showIfAllowed(Source source) {
        int track = source.trackFor(client);
        if (track != Tracks.NONE) {
            int handle = baseline.show(source.key);
            makeRoom();
            tracks[handle] = track;
            placedIndices[handle] = source.placed && source.owner != client ? Records.indexOf(source.key) : UNPLACED;
        }
    }

    void hide(int handle) {
        baseline.hide(baseline.key(handle));
        tracks[handle] = Tracks.NONE;
        placedIndices[handle] = UNPLACED;
    }

    private void reconsider(Source source) {
        int handle = baseline.handleOf(source.key);
        if (handle != DeltaBaseline.NONE && source.trackFor(client) == Tracks.NONE) {
            hide(handle);
        } else if (handle != DeltaBaseline.NONE || !source.placed || source.owner == client) {
            showIfAllowed(source);
        }
    }

    private void makeRoom() {
        int before = tracks.length;
        if (baseline.handleSpace() > before) {
            int capacity = baseline.handleSpace() + baseline.handleSpace() / 4 + 8;
            tracks = Arrays.copyOf(tracks, capacity);
            placedIndices = Arrays.copyOf(placedIndices, capacity);
            waitedFrames = Arrays.copyOf(waitedFrames, capacity);
            Arrays.fill(tracks, before, capacity, Tracks.NONE);
            Arrays.fill(placedIndices, before, capacity, UNPLACED);
        }
    }
}
