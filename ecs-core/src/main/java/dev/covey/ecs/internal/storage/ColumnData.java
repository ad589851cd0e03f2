package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.ColumnHost;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Owns the arrays behind one {@link Column}, and records which of its rows were added and written. */
public final class ColumnData extends ColumnHost {
    private final Store store;

    private final boolean simulated;
    private final List<Field> fields;
    private final Object[] arrays;
    private final int[] objectArrays;
    private final boolean holdsObjects;
    private final Column<Object> column;
    private final Stamps added;
    private final Stamps changed;
    private final Version version = new Version();
    private int capacity;

    // Set by the first write after settle(). Loops set it beforehand, so that their setters have nothing to report.
    private boolean dirty;

    private boolean stamped;

    ColumnData(Store store, boolean simulated) {
        this.store = store;
        this.simulated = simulated;
        fields = store.type().columns();
        arrays = ColumnArrays.create(fields, 0);
        objectArrays = IntStream.range(0, arrays.length)
                .filter(i -> arrays[i] instanceof Object[])
                .toArray();
        holdsObjects = objectArrays.length > 0;
        added = new Stamps(store.additions());
        changed = new Stamps(store.changes());
        column = columnFor(store.binding(), this);
        column.bind(arrays);
        fitStamps();
    }

    /** Returns a column over arrays that belong to no world. */
    public static Column<Object> over(TypeBinding<Object> binding, Object[] arrays) {
        ColumnData host = new Cell(binding.type().name(), binding, true, new Guard()).data();
        System.arraycopy(arrays, 0, host.arrays, 0, arrays.length);
        host.column.bind(host.arrays);
        return host.column;
    }

    public Store store() {
        return store;
    }

    public Column<Object> column() {
        return column;
    }

    public Object[] arrays() {
        return arrays;
    }

    public Stamps added() {
        return added;
    }

    public Stamps changed() {
        return changed;
    }

    /** Returns the version of the contents, which is right once the column has settled. */
    public Version version() {
        return version;
    }

    /** Returns the settled column's version. An object that the game holds may have changed unseen, so it gets a new one. */
    public long contentVersion() {
        if (ColumnArrays.isHeldByReference(store.type())) {
            version.invalidate();
        }
        return version.get();
    }

    public int capacity() {
        return capacity;
    }

    /** Returns whether any row may be ahead of a cursor. */
    public boolean mayBeAhead(Stamps stamps, int position) {
        return stamps.latest() > position || (dirty && stamps == changed);
    }

    /** Announces a loop that may write, unless writes are forbidden and each must be caught. */
    public void open() {
        if (simulated && store.guard().forbidsWrites()) {
            settle();
        } else {
            touch();
        }
    }

    public void touch() {
        if (!dirty) {
            dirty = true;
            watch(column, stamped);
        }
    }

    /** Makes the views of this column out of date, because its rows have changed. */
    public void expireViews() {
        expireViews(column);
    }

    public void settle() {
        if (dirty) {
            dirty = false;
            watch(column, true);
            version.invalidate();
            changed.assumeFresh();
        }
    }

    /** Stores a value and records that, or throws and does neither. */
    public void set(int row, Object value, boolean isNew) {
        column.set(row, value);
        stamp(row, isNew);
    }

    /** Records that the library has set a row. */
    public void stamp(int row, boolean isNew) {
        if (column.isWatched()) {
            touch();
            changed.record(row);
            if (isNew) {
                added.record(row);
            }
        }
    }

    /** Repeats a row that the library has set up to {@code to}. */
    public void repeat(int row, int to, boolean isNew) {
        for (Object array : arrays) {
            for (int filled = 1; filled < to - row; filled *= 2) {
                System.arraycopy(array, row, array, row + filled, Math.min(filled, to - row - filled));
            }
        }
        touch();
        changed.stamp(row, to);
        if (isNew) {
            added.stamp(row, to);
        }
    }

    /** Lets go of the objects in rows that are no longer used. */
    public void clearRows(int from, int to) {
        for (int array : objectArrays) {
            Arrays.fill((Object[]) arrays[array], from, Math.max(from, to), null);
        }
    }

    @Override
    public void markChanged(int row) {
        if (!dirty) {
            if (simulated) {
                store.guard().requireWritable(store);
            }
            touch();
        }
        if (changed.isKept()) {
            changed.stamp(row);
        }
    }

    @Override
    protected Object frozen(int array, int row, @Nullable Object value) {
        if (value != null && (value instanceof String || value == ((Object[]) arrays[array])[row])) {
            return value;
        }
        return Bindings.freeze(
                fields.get(array).type(),
                value,
                simulated,
                pathOf(fields.get(array).name()));
    }

    @Override
    protected long storable(int array, long entityKey) {
        if (simulated && Realm.TRANSIENT.holds(entityKey)) {
            throw new InvalidDataException(
                    "Cannot store " + pathOf(fields.get(array).name()) + ": " + Bindings.transientId(entityKey));
        }
        return entityKey;
    }

    @Override
    protected RuntimeException nullField(String path) {
        return new InvalidDataException("Cannot store " + pathOf(path)
                + ": it is null. Stored data is never null: use an empty value, Entity.NONE or a sealed interface.");
    }

    void copyRow(int row, ColumnData target, int targetRow) {
        column.copyRow(row, target.column, targetRow);
        copyStamps(row, target, targetRow);
    }

    /** Copies a row to another table's column, and fills its place with the last row. */
    void moveRow(int row, int last, ColumnData target, int targetRow) {
        column.moveRow(row, last, target.column, targetRow);
        copyStamps(row, target, targetRow);
        afterFilling(row, last);
    }

    void copyRows(int count, ColumnData target, int firstTargetRow) {
        for (int i = 0; i < arrays.length; i++) {
            System.arraycopy(arrays[i], 0, target.arrays[i], firstTargetRow, count);
        }
        target.touch();
        added.copyRows(count, target.added, firstTargetRow);
        changed.copyRows(count, target.changed, firstTargetRow);
    }

    /** Fills a row's place with the last row. */
    void swapRemove(int row, int last) {
        column.copyRow(last, column, row);
        afterFilling(row, last);
    }

    void resize(int newCapacity) {
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = ColumnArrays.copyOf(arrays[i], newCapacity);
        }
        capacity = newCapacity;
        column.bind(arrays);
        fitStamps();
    }

    void fitStamps() {
        added.fit(capacity);
        changed.fit(capacity);
        stamped = added.isKept() || changed.isKept();
        dirty = false;
        touch();
    }

    private void copyStamps(int row, ColumnData target, int targetRow) {
        if (target.column.isWatched()) {
            target.touch();
            added.copy(row, target.added, targetRow);
            changed.copy(row, target.changed, targetRow);
        }
    }

    private void afterFilling(int row, int last) {
        copyStamps(last, this, row);
        expireViews();
        if (holdsObjects) {
            clearRows(last, last + 1);
        }
    }

    private String pathOf(String field) {
        return field.isEmpty() ? store.name() : store.name() + "." + field;
    }

    private static Column<Object> columnFor(TypeBinding<Object> binding, ColumnHost host) {
        Function<ColumnHost, Column<Object>> generated = binding.columns();
        if (generated != null) {
            return generated.apply(host);
        }
        return ColumnArrays.isHeldByReference(binding.type())
                ? new ReferenceColumn(host)
                : new DynamicColumn(host, binding.type());
    }
}
