package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.command.SiblingLists;
import dev.covey.ecs.internal.storage.Version;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A copy of a world's simulated state, taken from a running world or read from a file. */
public final class WorldImage {
    public boolean started;
    public long tick;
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
    long slotsVersion = Version.UNKNOWN;

    // Keyed by the version object of what was copied, which does not keep the world alive.
    final IdentityHashMap<Version, ColumnImage> columnBuffers = new IdentityHashMap<>();
    final IdentityHashMap<Version, KeysImage> keyBuffers = new IdentityHashMap<>();

    /** Returns the tables and then the sparse sets. */
    public Stream<TableImage> allTables() {
        return Stream.concat(tables.stream(), sparseSets.stream());
    }
}
