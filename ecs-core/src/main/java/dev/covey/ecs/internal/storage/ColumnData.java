package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.ColumnHost;
import dev.covey.ecs.spi.ElementEdit;
import dev.covey.ecs.spi.TrackedResource;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The arrays behind one {@link Column}, and the record of which rows were added and written.
 *
 * <p>A setter must cost no more than a store, so writes are not reported one by one. A column is <i>dirty</i> from the
 * first write after it <i>settled</i>, and a loop that may write makes it dirty beforehand. Setters report only while
 * it is clean, or while a change filter needs each row's stamp. Settling gives the contents a new version, so anyone
 * who compares versions or stamps settles the column first.
 *
 * <p>Rows past the table's size hold no objects, so that nothing dead is kept alive.
 */
public final class ColumnData extends ColumnHost {
    /** Its index among its store's active columns, which the store keeps. */
    int placeInStore;

    private final Store store;

    private final boolean simulated;
    private final List<Field> fields;
    private final Object[] arrays;
    private final int[] objectArrays;
    private final boolean holdsObjects;
    private final Column<Object> column;
    private final Stamps added;
    private final Stamps changed;
    private final ContentVersion version = new ContentVersion();
    private int capacity;

    // Set by the first write after settle(). Loops set it beforehand, so that their setters have nothing to report.
    private boolean dirty;

    private boolean stamped;

    ColumnData(Store store, boolean simulated) {
        this.store = store;
        this.simulated = simulated;
        fields = store.type().columns();
        arrays = ColumnArrays.create(fields, 0);
        objectArrays = store.objectArrays();
        holdsObjects = objectArrays.length > 0;
        added = new Stamps(store.additions());
        changed = new Stamps(store.changes());
        column = columnFor(store.handle(), this);
        column.bind(arrays);
        fitStamps();
    }

    /** Returns a column over arrays that belong to no world. */
    public static Column<Object> over(TypeHandle<Object> handle, Object[] arrays) {
        ColumnData host = new Cell(handle.type().name(), handle, true, new AccessGuard()).data();
        System.arraycopy(arrays, 0, host.arrays, 0, arrays.length);
        host.column.bind(host.arrays);
        return host.column;
    }

    /** Returns an empty column that belongs to no world, and may name any entity. */
    public static ColumnData outsideWorld(TypeHandle<Object> handle) {
        return new Cell(handle.type().name(), handle, false, new AccessGuard()).data();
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
    public ContentVersion version() {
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

    /** Does what {@link #open} does, for a loop over every row. */
    public void openAllRows() {
        open();
        if (dirty) {
            changed.expectAll();
        }
    }

    public void touch() {
        if (!dirty) {
            dirty = true;
            watch(column, stamped);
            store.noteTouched();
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
            changed.settle();
            store.guard().noteSettled();
        }
    }

    /** Stores a value and records that, or throws and does neither. */
    public void set(int row, Object value, boolean isNew) {
        column.set(row, value);
        stamp(row, isNew);
    }

    /** Stores every {@code stride}th value of an array in adjacent rows, as new ones. */
    public void setNewRows(int firstRow, int count, Object[] values, int firstValue, int stride) {
        column.setAll(firstRow, count, values, firstValue, stride);
        touch();
        for (int row = firstRow; stamped && row < firstRow + count; row++) {
            stamp(row, true);
        }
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
        return TypeHandles.freeze(
                fields.get(array).type(),
                value,
                simulated,
                pathOf(fields.get(array).name()));
    }

    @Override
    protected Object copyOf(int array, int row) {
        return mutables().copyOf(array, row);
    }

    @Override
    protected Object lend(int array, int row) {
        return mutables().lend(array, row);
    }

    @Override
    protected boolean edit(
            ElementEdit edit, int array, int row, @Nullable Object first, @Nullable Object second, boolean validates) {
        return mutables().edit(edit, array, row, first, second, validates);
    }

    @Override
    protected long storable(int array, long entityKey) {
        if (simulated && Realm.TRANSIENT.holds(entityKey)) {
            throw new InvalidDataException(
                    "Cannot store " + pathOf(fields.get(array).name()) + ": " + TypeHandles.transientId(entityKey));
        }
        return entityKey;
    }

    @Override
    protected RuntimeException nullField(String path) {
        return new InvalidDataException("Cannot store " + pathOf(path)
                + ": it is null. Stored data is never null: use an empty value, Entity.NONE or a sealed interface.");
    }

    /** Adds what ends the loans of a row, for each row that has any. */
    void findLoans(List<Runnable> reclaims) {
        mutables().findLoans(reclaims);
    }

    /** Makes an object that reports its own writes call this, or with null nothing. */
    static void trackIfAble(Object value, @Nullable Runnable report) {
        if (value instanceof TrackedResource resource) {
            track(resource, report);
        }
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

    /** Does {@link #moveRow}, or with no target {@link #swapRemove}, for several rows in turn. */
    void moveRows(int[] rows, int count, int last, @Nullable ColumnData target, int firstTargetRow) {
        for (int i = 0; i < arrays.length; i++) {
            RowMoves.move(arrays[i], rows, count, last, target == null ? null : target.arrays[i], firstTargetRow);
        }
        for (int i = 0; stamped && i < count; i++) {
            if (target != null) {
                copyStamps(rows[i], target, firstTargetRow + i);
            }
            copyStamps(last - i, this, rows[i]);
        }
        touch();
        if (target != null) {
            target.touch();
        }
        expireViews();
        if (holdsObjects) {
            clearRows(last + 1 - count, last + 1);
        }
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

    public void resize(int newCapacity) {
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

    private MutableFields mutables() {
        return new MutableFields(this, fields, simulated);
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

    String pathOf(String field) {
        return field.isEmpty() ? store.name() : store.name() + "." + field;
    }

    private static Column<Object> columnFor(TypeHandle<Object> handle, ColumnHost host) {
        Function<ColumnHost, Column<Object>> generated = handle.columns();
        if (generated != null) {
            return generated.apply(host);
        }
        return ColumnArrays.isHeldByReference(handle.type())
                ? new ReferenceColumn(host)
                : new DynamicColumn(host, handle.type());
    }
}
