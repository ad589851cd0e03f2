package dev.covey.net.internal.server.capture;

import dev.covey.net.InRoom;
import dev.covey.net.RoomMember;
import dev.covey.net.TeamMember;
import dev.covey.net.TeamOnly;
import dev.covey.net.Visibility;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.RecordNotes;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.protocol.TypeNumbers;
import dev.covey.net.internal.schema.StateType;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What the server knows of one entity or resource that may be replicated. */
public final class CapturedEntity {
    public final long key;

    /** The {@link TypeWatch}s that hold the entity. */
    final BitSet watches = new BitSet();

    /** The track that most clients get, and the owner's if that differs. With neither, the entity is not replicated. */
    int shared = Tracks.NONE;

    int owned = Tracks.NONE;

    /** The owner that the world names, and the one that the tracks were made for. */
    int claimant = Owners.NOBODY;

    int owner = Owners.NOBODY;
    float weight = 1;

    // The values of its components, and then what they amount to.
    @Nullable
    Visibility visibility;

    @Nullable
    InRoom inRoom;

    @Nullable
    TeamOnly teamOnly;

    @Nullable
    RoomMember roomMember;

    @Nullable
    TeamMember teamMember;

    @Nullable
    Restriction restriction;

    Groups.@Nullable Membership membership;
    /** The ends, if it is a pair of a replicated link type. */
    @Nullable
    Ends ends;

    boolean kept;

    SpawnTag tag = SpawnTag.NONE;
    boolean touched;

    /** Whether a restore has taken the entity away since the last revision, so that its key may now be another's. */
    boolean replaced;

    /** Whether distance decides who sees it. */
    boolean placed;

    /** The revision from which its values that are sent once date, and the later ones of those that were added since. */
    long since;

    TypeNumbers renewals = TypeNumbers.ZEROS;

    /** Whether such a value that its tracks hold has been renewed in this revision. */
    boolean renewed;

    /** Its places among its siblings, as in {@link RecordNotes}, and whether one has changed in this revision. */
    TypeNumbers shifts = TypeNumbers.ZEROS;

    boolean shifted;

    CapturedEntity(long key, long revision) {
        this.key = key;
        since = revision;
    }

    /** Returns the track that a client gets if it sees the entity, or none. */
    public int trackFor(int client) {
        return client == owner && owned != Tracks.NONE ? owned : shared;
    }

    /** Returns whether its own visibility, rooms and team let a client see it. */
    public boolean admits(int client) {
        return restriction == null || restriction.admits(client);
    }

    /** Returns whether a client that loses sight of it keeps it. */
    public boolean isKept() {
        return kept && shared != Tracks.NONE;
    }

    public int owner() {
        return owner;
    }

    public float weight() {
        return weight;
    }

    public SpawnTag tag() {
        return tag;
    }

    public boolean placed() {
        return placed;
    }

    /** Returns the revision before which a client's copy of a type that is sent once is out of date. */
    public long renewal(StateType type) {
        return Math.max(since, renewals.of(type));
    }

    public TypeNumbers shifts() {
        return shifts;
    }

    public @Nullable Ends ends() {
        return ends;
    }

    /** The keys of a pair's source and target. */
    public record Ends(long source, long target) {}
}
