package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Growth;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entities that have one set of components, and a column for each component. */
public final class Table {
    /** The order of queries and saves: by the names of the components, then simulated before transient. */
    public static final Comparator<Table> ORDER = Comparator.<Table, ComponentInfo[]>comparing(
                    Table::components, (left, right) -> Arrays.compare(left, right, ComponentInfo.BY_NAME))
            .thenComparing(Table::realm);

    private final int id;
    private final Realm realm;
    private final ComponentInfo[] components;
    private final ColumnData[] columns;
    private final @Nullable ColumnData[] columnsById;
    private final @Nullable ColumnChain chain;
    private final Version version = new Version();
    private final HandleCache handles = new HandleCache();
    private @Nullable TableMove[] removalsById = new TableMove[0];
    private long[] entities = new long[0];
    private int size;
    private boolean reactive;

    Table(int id, Realm realm, ComponentInfo[] components) {
        this.id = id;
        this.realm = realm;
        this.components = components;
        columns = new ColumnData[components.length];
        columnsById = new ColumnData
                [Stream.of(components).mapToInt(ComponentInfo::id).max().orElse(-1) + 1];
        for (int i = 0; i < components.length; i++) {
            columns[i] = components[i].newColumn(components[i].isSimulatedIn(realm));
            columnsById[components[i].id()] = columns[i];
        }
        chain = ColumnChain.between(columns, columns);
        refreshReactive();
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
    public Version version() {
        return version;
    }

    public HandleCache handles() {
        return handles;
    }

    public boolean isReactive() {
        return reactive;
    }

    public void reserve(int more) {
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

    void refreshReactive() {
        reactive = Stream.of(components).anyMatch(ComponentInfo::isReactive);
    }

    private void copyRow(int from, int to) {
        entities[to] = entities[from];
        for (ColumnData column : columns) {
            column.copyRow(from, column, to);
        }
    }

    private void grow(int needed) {
        int capacity = Growth.capacity(entities.length, needed);
        for (ColumnData column : columns) {
            column.resize(capacity);
        }
        entities = Arrays.copyOf(entities, capacity);
    }
}
