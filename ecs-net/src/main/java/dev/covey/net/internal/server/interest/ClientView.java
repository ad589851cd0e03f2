package dev.covey.net.internal.server.interest;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.delta.Divergence;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.RecordNotes;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.TypeNumbers;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.StateType.Audience;
import dev.covey.net.internal.server.capture.CapturedEntities;
import dev.covey.net.internal.server.capture.CapturedEntity;
import dev.covey.net.internal.server.capture.Group;
import dev.covey.net.internal.server.capture.Hierarchy;
import dev.covey.net.internal.server.capture.TrackPage;
import dev.covey.net.internal.server.capture.Tracks;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongHashSet;
import org.eclipse.collections.api.factory.primitive.LongSets;
import org.eclipse.collections.api.set.primitive.LongSet;

/**
 * The part of the world that one client sees: a track for each handle of its {@link DeltaBaseline}.
 *
 * <p>Every shown handle has the track that this client may get, and a handle that is leaving has none. An entity that the client
 * keeps out of view stays shown, with a track that says only that. {@link #update} must run in every revision, because it learns of new and closed tracks only from that revision's touched entities.
 */
public final class ClientView {
    // A client that reports keys which it never got cannot make the server keep more than this many beyond the world's.
    private static final int MAX_EXTRA_HANDLES = 1 << 16;
    private static final int UNPLACED = -1;

    public static final int ROOM_FOR_ALL = -1;

    public final DeltaBaseline baseline = new DeltaBaseline();

    /** The indices of the entities that the client looks from in this revision. */
    final IntArrayList viewpoints = new IntArrayList();

    final Sight sight;

    private final int client;
    private final CapturedEntities entities;
    private final BitSet inBulk = new BitSet(0);
    // The keys that must have left the client before they are shown again, by their leaving handles.
    private final Long2LongHashMap withheld = new Long2LongHashMap(DeltaBaseline.NONE);
    // For each of those keys, the revision of the first restore that it has outlived on the client.
    private final Long2LongHashMap withheldSince = new Long2LongHashMap(DeltaBaseline.NONE);
    // The keys that do not come into view yet, as messages that mean their entities of a replaced world are on the way.
    private LongSet heldBack = LongSets.immutable.empty();
    private int[] tracks = {};
    private int[] placedIndices = {};
    private int[] waitedRevisions = {};
    // When each handle last came into view, and whether the client may then have held it from before.
    private long[] shownRevisions = {};
    private final BitSet shownAgain = new BitSet(0);
    private long restoredRevision;
    private boolean fresh = true;
    private boolean mayPredict;
    private int room = ROOM_FOR_ALL;

    public ClientView(int client, CapturedEntities entities) {
        this.client = client;
        this.entities = entities;
        sight = new Sight(client, entities);
    }

    /** Shows and hides what this revision's spawns, despawns, inserts and removals call for. */
    public void update() {
        if (fresh
                || !entities.hierarchy.changed().isEmpty()
                || sight.hasDoubts()
                || !entities.groups.changedFor(client).isEmpty()) {
            followRules();
        }
        if (!withheld.isEmpty()) {
            showWithheld();
        }
        List<CapturedEntity> touched = entities.touched();
        for (int i = 0; i < touched.size(); i++) {
            reconsider(touched.get(i));
        }
    }

    private void followRules() {
        if (fresh) {
            entities.hierarchy.forEachParent(sight::doubt);
        }
        entities.hierarchy.changed().forEach(sight::doubt);
        Set<Group> joinedOrLeft = entities.groups.changedFor(client);
        joinedOrLeft.forEach(group -> group.restricted().forEach(captured -> doubt(captured.key)));
        sight.settle(this::reconsider);
        joinedOrLeft.forEach(group -> group.restricted().forEach(this::reconsider));
        if (fresh) {
            fresh = false;
            entities.forEach(this::reconsider);
        }
    }

    /**
     * Takes away the entities that a restore has. Their keys, and those that were leaving anyway, may come to mean other entities.
     * So each is shown again only once the client has acknowledged the removal. What it keeps out of view goes too, as that is from
     * the world that was replaced.
     */
    public void afterRestore(LongHashSet vanished) {
        restoredRevision = entities.revision();
        for (int handle = 0; handle < baseline.handleSpace(); handle++) {
            long key = baseline.key(handle);
            if ((vanished.contains(key) || isOutOfView(handle)) && baseline.handleOf(key) == handle) {
                hide(handle);
            }
            if (baseline.isLeaving(handle)) {
                withheld.put(key, handle);
                withheldSince.putIfAbsent(key, restoredRevision);
            }
        }
    }

    /** Keeps keys from coming into view, in place of those of the last call. */
    public void holdBack(LongSet keys) {
        LongSet before = heldBack;
        heldBack = keys;
        for (long key : before.toSortedArray()) {
            if (!keys.contains(key) && entities.contains(key)) {
                reconsider(entities.get(key));
            }
        }
    }

    /** Adds an entity, by its index, to those that the client looks from in this revision. */
    public void lookFrom(int index) {
        viewpoints.addInt(index);
    }

    /** Returns whether an entity is in view. */
    public boolean sees(long key) {
        int handle = baseline.handleOf(key);
        return handle != DeltaBaseline.NONE && !isOutOfView(handle);
    }

    /** Returns whether the client gets an entity wherever that is, and gets those of its components that are for an audience. */
    boolean alwaysGets(long key, Audience audience) {
        CapturedEntity captured = entities.find(key);
        return captured != null
                && (captured.owner() == client
                        || (audience == Audience.EVERYONE
                                && !captured.placed()
                                && maySee(captured)
                                && isAllowed(captured)));
    }

    /** Returns whether nothing but distance could hide an entity. */
    public boolean maySee(CapturedEntity captured) {
        return sight.allowsAtAnyDistance(captured);
    }

    /** Returns the notes for a handle's whole record. They leave out each renewal that the client cannot have missed. */
    public RecordNotes notes(int handle) {
        CapturedEntity captured = captured(handle);
        Layout layout = page(handle).layout;
        long shown = shownRevisions[handle];
        long known = Math.max(baseline.acknowledgedRevision(handle), shownAgain.get(handle) ? 0 : shown);
        TypeNumbers renewals = TypeNumbers.ZEROS;
        for (StateType type : layout.types) {
            long renewal = layout.isOnce(type) ? Math.max(captured.renewal(type), shown) : 0;
            if (renewal > known) {
                renewals = renewals.with(type, renewal);
            }
        }
        return new RecordNotes(renewals, captured.shifts());
    }

    /** Returns a handle's track, or none if it is leaving. */
    public int track(int handle) {
        return tracks[handle];
    }

    public TrackPage page(int handle) {
        return entities.tracks.pageOf(tracks[handle]);
    }

    public CapturedEntity captured(int handle) {
        return entities.get(baseline.key(handle));
    }

    /** Returns by handle the entity index of each shown one that distance can hide, and else a negative number. */
    int[] placedIndices() {
        return placedIndices;
    }

    public boolean isPredicted(int handle) {
        return tracks[handle] != Tracks.NONE && page(handle).layout.exact;
    }

    /** Returns false if it is certain that no handle {@link #isPredicted}. */
    public boolean mayPredict() {
        return mayPredict;
    }

    /** Lists the handles that belong in this revision, and returns their number. One in the bulk lane waits until that has arrived. */
    public int listDue(int[] due) {
        Tracks all = entities.tracks;
        boolean usesBulk = !inBulk.isEmpty();
        int count = 0;
        for (int handle = 0, space = baseline.handleSpace(); handle < space; handle++) {
            int track = tracks[handle];
            if (baseline.needsSending(handle, track == Tracks.NONE ? Long.MAX_VALUE : all.changedRevision(track))
                    && !(usesBulk && inBulk.get(handle))) {
                due[count++] = handle;
            }
        }
        return count;
    }

    /** Returns whether the client has lost every entity of the worlds that were replaced up to a revision. */
    public boolean hasFollowedRestores(long revision) {
        return withheldSince.values().stream().allMatch(since -> since > revision);
    }

    /** Returns whether the client holds an entity, or will not get it. */
    public boolean isSettled(long key) {
        int handle = baseline.handleOf(key);
        return handle == DeltaBaseline.NONE
                ? !withheld.containsKey(key) && !heldBack.contains(key)
                : baseline.acknowledgedRevision(handle) != DeltaBaseline.NONE;
    }

    public void inBulk(int handle, boolean travelling) {
        inBulk.set(handle, travelling);
    }

    /** Returns whether the last revision had no room for some of what was due. */
    public boolean isCrowded() {
        return room != ROOM_FOR_ALL;
    }

    /** Returns how many records the last crowded revision held. */
    public int room() {
        return room;
    }

    public void room(int records) {
        room = records;
    }

    public int waitedRevisions(int handle) {
        return waitedRevisions[handle];
    }

    public void waitedRevisions(int handle, int revisions) {
        waitedRevisions[handle] = revisions;
    }

    /** Arranges for the difference between the client's keys and the baseline's to be sent, and returns it. */
    public Divergence reconcile(KeyReport report) {
        if (baseline.handleSpace() > 2L * entities.indexSpace() + MAX_EXTRA_HANDLES) {
            throw new FormatException(
                    "it reports too many entities that it was never sent: limit=" + MAX_EXTRA_HANDLES);
        }
        Divergence divergence = baseline.reconcile(report.revision(), report.first(), report.last(), report.keys());
        makeRoom();
        return divergence;
    }

    /** Notes that what decides whether the client sees an entity's descendants has changed. */
    void doubt(long key) {
        Hierarchy.Node node = entities.hierarchy.find(key);
        if (node != null) {
            sight.doubt(node);
        }
    }

    void showIfAllowed(CapturedEntity captured) {
        if (isAllowed(captured)) {
            show(captured);
        }
    }

    /** Takes a shown handle out of view. The client keeps the entity if that asks for it, and may have reached it. */
    void loseSight(int handle, CapturedEntity captured) {
        if (!captured.isKept() || !baseline.wasSent(handle) || restoredRevision == entities.revision()) {
            hide(handle);
        } else if (!isOutOfView(handle)) {
            baseline.forget(handle);
            tracks[handle] = entities.outOfViewTrack();
            placedIndices[handle] = UNPLACED;
        }
    }

    private boolean isOutOfView(int handle) {
        return tracks[handle] != Tracks.NONE && tracks[handle] == entities.outOfViewTrack();
    }

    private boolean isAllowed(CapturedEntity captured) {
        if (captured.trackFor(client) == Tracks.NONE) {
            return false;
        }
        // Not even its owner sees a pair with a hidden end.
        CapturedEntity.Ends ends = captured.ends();
        return ends == null ? sight.allows(captured) : isAllowedEnd(ends.source()) && isAllowedEnd(ends.target());
    }

    private boolean isAllowedEnd(long key) {
        CapturedEntity end = entities.find(key);
        return end != null && end.trackFor(client) != Tracks.NONE && sight.allows(end);
    }

    /** Returns whether it is for the {@link RadiusFilter} to show and hide an entity that is allowed. */
    private boolean dependsOnRadius(CapturedEntity captured) {
        return captured.placed() && captured.owner() != client && !entities.hierarchy.isParent(captured.key);
    }

    private void show(CapturedEntity captured) {
        if ((!withheld.isEmpty() && withheld.containsKey(captured.key))
                || (!heldBack.isEmpty() && heldBack.contains(captured.key) && !sees(captured.key))) {
            return;
        }
        int handle = baseline.show(captured.key);
        makeRoom();
        if (tracks[handle] == Tracks.NONE || isOutOfView(handle)) {
            // What the client acknowledged while the entity was out of view is no baseline for its values.
            baseline.forget(handle);
            shownRevisions[handle] = entities.revision();
            shownAgain.set(handle, baseline.wasSent(handle));
        }
        tracks[handle] = captured.trackFor(client);
        mayPredict |= captured.owner() == client && isPredicted(handle);
        placedIndices[handle] = dependsOnRadius(captured) ? Records.indexOf(captured.key) : UNPLACED;
    }

    private void hide(int handle) {
        baseline.hide(baseline.key(handle));
        tracks[handle] = Tracks.NONE;
        placedIndices[handle] = UNPLACED;
    }

    private void showWithheld() {
        long[] left = withheld.keySet().stream()
                .mapToLong(Long::longValue)
                .filter(this::hasLeft)
                .sorted()
                .toArray();
        for (long key : left) {
            withheld.remove(key);
            withheldSince.remove(key);
            if (entities.contains(key)) {
                reconsider(entities.get(key));
            }
        }
    }

    private boolean hasLeft(long key) {
        int handle = (int) withheld.get(key);
        return !baseline.isLeaving(handle) || baseline.key(handle) != key;
    }

    private void reconsider(CapturedEntity captured) {
        int handle = baseline.handleOf(captured.key);
        boolean isInView = handle != DeltaBaseline.NONE && !isOutOfView(handle);
        if ((isInView || !dependsOnRadius(captured)) && isAllowed(captured)) {
            show(captured);
        } else if (handle != DeltaBaseline.NONE) {
            loseSight(handle, captured);
        }
    }

    private void makeRoom() {
        int before = tracks.length;
        if (baseline.handleSpace() > before) {
            int capacity = baseline.handleSpace() + baseline.handleSpace() / 4 + 8;
            tracks = Arrays.copyOf(tracks, capacity);
            placedIndices = Arrays.copyOf(placedIndices, capacity);
            waitedRevisions = Arrays.copyOf(waitedRevisions, capacity);
            shownRevisions = Arrays.copyOf(shownRevisions, capacity);
            Arrays.fill(tracks, before, capacity, Tracks.NONE);
            Arrays.fill(placedIndices, before, capacity, UNPLACED);
        }
    }
}
