package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.platform.Lexicographic;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have one set of components, with a column for each component. Row {@code n} of every column belongs
 * to entity {@code n}, and there are no gaps: the last row fills the place of one that leaves. That makes the order of
 * rows a result of history, so it is state.
 */
public final class Table {
    /** The order of queries and saves: by the names of the components, then simulated before transient. */
    public static final Comparator<Table> ORDER = Table::compare;

    private final @Nullable Tables owner;
    private final int id;
    private final Realm realm;
    private final ComponentInfo[] components;
    private final ColumnData[] columns;
    private final @Nullable ColumnData[] columnsById;
    private final @Nullable ColumnChain chain;
    private final boolean holdsPairs;
    private final ContentVersion version = new ContentVersion();
    private final HandleCache handles = new HandleCache();
    private @Nullable TableMove[] removalsById = new TableMove[0];
    private @Nullable DepartedRows departures;
    private long[] entities = new long[0];
    private int size;
    private int removals;
    private boolean reactive;
    private boolean active;
    private long versionAtSweep = ContentVersion.UNKNOWN;

    /** Creates a table, which is set aside until it gets a row. That of a sparse set has no owner, and is always active. */
    Table(@Nullable Tables owner, int id, Realm realm, ComponentInfo[] components) {
        this.owner = owner;
        this.id = id;
        this.realm = realm;
        this.components = components;
        columns = new ColumnData[components.length];
        int ids = 0;
        boolean pairs = false;
        for (ComponentInfo component : components) {
            ids = Math.max(ids, component.id() + 1);
            pairs |= component.name().equals(ComponentInfo.LINK_SOURCE);
        }
        holdsPairs = pairs;
        columnsById = new ColumnData[ids];
        for (int i = 0; i < components.length; i++) {
            columns[i] = components[i].newColumn(components[i].isSimulatedIn(realm));
            columnsById[components[i].id()] = columns[i];
        }
        chain = ColumnChain.between(columns, columns);
        refreshReactive();
        if (owner == null) {
            activate();
        }
    }

    public int id() {
        return id;
    }

    public Realm realm() {
        return realm;
    }

    /** Returns the components, sorted by name. */
    public ComponentInfo[] components() {
        return components;
    }

    public ColumnData[] columns() {
        return columns;
    }

    public @Nullable ColumnData column(ComponentInfo component) {
        int index = component.id();
        return index < columnsById.length ? columnsById[index] : null;
    }

    public long[] entities() {
        return entities;
    }

    public int size() {
        return size;
    }

    /** Returns the version of {@link #entities}. */
    public ContentVersion version() {
        return version;
    }

    /** Counts the rows that have come and gone. It may wrap round, and decides no result. */
    public int rowChanges() {
        return size + 2 * removals; // A row that has gone also came.
    }

    public HandleCache handles() {
        return handles;
    }

    /** Returns whether its rows stand for pairs, which a game does not see as entities. */
    public boolean holdsPairs() {
        return holdsPairs;
    }

    public boolean isReactive() {
        return reactive;
    }

    public boolean isActive() {
        return active;
    }

    /** Puts the table among the active ones, unless it is there. */
    public void activate() {
        if (!active) {
            active = true;
            for (ColumnData column : columns) {
                column.store().activate(column);
            }
            if (owner != null) {
                owner.activate(this);
            }
        }
    }

    /** Makes room for more rows. Every row is added after a call of this. */
    public void reserve(int more) {
        if (!active) {
            activate();
        }
        makeRoom(more);
    }

    /** Does what {@link #reserve} does, for a table that is known to be active. */
    void makeRoom(int more) {
        if (more > entities.length - size) {
            grow(size + more);
        }
    }

    /** Sets the number of rows, for a caller that fills them. */
    public void resize(int rows) {
        reserve(rows - size);
        for (ColumnData column : columns) {
            column.clearRows(rows, size);
            column.expireViews();
        }
        removals += Math.max(0, size - rows);
        size = rows;
    }

    /** Returns where losing a component takes an entity, if that has been worked out. */
    @Nullable
    TableMove removal(ComponentInfo component) {
        return component.id() < removalsById.length ? removalsById[component.id()] : null;
    }

    void removal(ComponentInfo component, TableMove move) {
        if (removalsById.length == 0) {
            removalsById = new TableMove[columnsById.length];
        }
        removalsById[component.id()] = move;
    }

    DepartedRows departures(Directory directory) {
        if (departures == null) {
            departures = new DepartedRows(this, directory);
        }
        return departures;
    }

    /** Adds a row, for which there is room and whose values the caller sets. */
    int append(long entity) {
        entities[size] = entity;
        version.invalidate();
        return size++;
    }

    /** Adds rows whose entities and values the caller sets, and returns the first. */
    int extend(int rows) {
        reserve(rows);
        version.invalidate();
        size += rows;
        return size - rows;
    }

    void clear() {
        resize(0);
        version.invalidate();
        for (ColumnData column : columns) {
            column.touch();
        }
    }

    /** Fills a row's place with the last row, and returns the entity of that one. */
    long swapRemove(int row) {
        for (ColumnChain link = chain; link != null; link = link.next()) {
            link.from().swapRemove(row, size - 1);
        }
        return swapRemoveEntity(row);
    }

    /** Does what {@link #swapRemove} does, for a caller that has seen to the columns. */
    long swapRemoveEntity(int row) {
        removals++;
        return swapRemoveMember(row);
    }

    /** Does what {@link #swapRemoveEntity} does, for a sparse set, whose {@link #rowChanges} nobody reads. */
    long swapRemoveMember(int row) {
        long last = entities[--size];
        entities[row] = last;
        version.invalidate();
        return last;
    }

    /** Fills each row from the one that {@code sources} names for it, and uses that array up. */
    void permute(int[] sources) {
        reserve(1); // The row past the last holds one value while its cycle turns.
        for (int first = 0; first < size; first++) {
            if (sources[first] != first) {
                copyRow(first, size);
                int row = first;
                while (sources[row] != first) {
                    int source = sources[row];
                    copyRow(source, row);
                    sources[row] = row;
                    row = source;
                }
                copyRow(size, row);
                sources[row] = row;
            }
        }
        for (ColumnData column : columns) {
            column.clearRows(size, size + 1);
            column.expireViews();
        }
        version.invalidate();
    }

    /** Sets the table aside if it has been empty since the call before, and returns whether it did. */
    boolean deactivateIfUnused() {
        long before = versionAtSweep;
        versionAtSweep = size == 0 ? version.get() : ContentVersion.UNKNOWN;
        if (size > 0 || before != versionAtSweep) {
            return false;
        }
        active = false;
        for (ColumnData column : columns) {
            column.store().deactivate(column);
        }
        return true;
    }

    /** Gives up all spare room. */
    void compact() {
        capacity(size);
        handles.clear();
        departures = null;
    }

    void refreshReactive() {
        reactive = false;
        for (ComponentInfo component : components) {
            reactive |= component.isReactive();
        }
    }

    private static int compare(Table left, Table right) {
        int order = Lexicographic.compare(left.components, right.components, ComponentInfo.BY_NAME);
        return order != 0 ? order : left.realm.compareTo(right.realm);
    }

    private void copyRow(int from, int to) {
        entities[to] = entities[from];
        for (ColumnData column : columns) {
            column.copyRow(from, column, to);
        }
    }

    private void grow(int needed) {
        capacity(Growth.capacity(entities.length, needed));
    }

    private void capacity(int capacity) {
        for (ColumnData column : columns) {
            column.resize(capacity);
        }
        entities = Arrays.copyOf(entities, capacity);
    }
}
