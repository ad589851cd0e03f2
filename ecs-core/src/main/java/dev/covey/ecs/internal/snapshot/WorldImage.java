package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.relation.SiblingLists;
import dev.covey.ecs.internal.storage.ContentVersion;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a world's simulated state, taken from a running world or read from a file. It holds nothing transient, and
 * knows types by stable name, so it fits any world of the same game.
 */
public final class WorldImage {
    public boolean started;
    public long tick;

    /** The version that the game declared, or 0. It is outside the digest. */
    public int gameVersion;

    /** What waited for the next tick, in order. It is outside the digest, and a replay's steps hold it instead. */
    public final List<WaitingInput> inbox = new ArrayList<>();

    /** Why a file of this image would lack something that the simulation reads, if it would. */
    public @Nullable String saveObstacle;

    /** What each component requires beyond its annotation, so that a save can tell a removed one from a new requirement. */
    public Map<TypeHandle<Object>, List<TypeHandle<Object>>> registeredRequirements = Map.of();

    /** See {@link Attachments}. */
    public Map<String, byte[]> attachments = Map.of();

    public Slots slots = new Slots(false, true, 0);

    /** In their defined order. */
    public final List<TableImage> tables = new ArrayList<>();

    /** Sorted by name, as is everything below. */
    public final List<TableImage> sparseSets = new ArrayList<>();

    public final SortedMap<String, ColumnImage> cells = new TreeMap<>();

    /** Cells that the app was set up with and that have been emptied since, so that a load does not fill them again. */
    public final Set<String> emptiedCells = new TreeSet<>();

    public final SortedMap<String, SiblingLists> relations = new TreeMap<>();
    public final SortedMap<String, ClockImage> clocks = new TreeMap<>();
    public final SortedMap<String, QueueImage> queues = new TreeMap<>();

    /** The token of the world that it was taken from, or null for a file's. */
    @Nullable
    Object origin;

    /** Whether its columns are the world's own arrays and not copies. */
    boolean borrowed;

    long step;
    long slotsVersion = ContentVersion.UNKNOWN;

    /** Those of its slots and sibling lists that a second image holds too, so that neither may overwrite them. */
    final Set<Object> shared = Collections.newSetFromMap(new IdentityHashMap<>(2));

    // Keyed by the version object of what was copied, which does not keep the world alive.
    final IdentityHashMap<ContentVersion, ColumnImage> columnBuffers = new IdentityHashMap<>();
    final IdentityHashMap<ContentVersion, KeysImage> keyBuffers = new IdentityHashMap<>();

    /** Returns whether it was taken from this very world, so that its entities are that world's. */
    public boolean isOf(WorldState state) {
        return origin == state.timeline();
    }

    /** Returns the tables and then the sparse sets. */
    public Stream<TableImage> allTables() {
        return Stream.concat(tables.stream(), sparseSets.stream());
    }
}
