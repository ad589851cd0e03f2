package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ContentVersion;
import dev.covey.ecs.internal.storage.Stamps;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of a column's rows, or of a table's entities. The arrays may be longer than the rows. */
public final class ColumnImage {
    public final String name;
    public final TypeHandle<Object> handle;
    public Object[] arrays;
    public int rows;
    public int @Nullable [] added;
    public int @Nullable [] changed;

    long version = ContentVersion.UNKNOWN;

    /** Whether a second snapshot holds this image, so that neither may overwrite it. */
    boolean shared;

    private int capacity;

    public ColumnImage(String name, TypeHandle<Object> handle, int rows) {
        this.name = name;
        this.handle = handle;
        this.rows = rows;
        capacity = rows;
        arrays = ColumnArrays.create(handle.type().columns(), rows);
    }

    public DataType<Object> type() {
        return handle.type();
    }

    /** Returns typed access to the rows. */
    public Column<Object> column() {
        return ColumnData.over(handle, arrays);
    }

    /** Returns an image that is the live column itself, and so is right only until the world next changes. */
    static ColumnImage borrowing(ColumnData source, int rows) {
        ColumnImage image =
                new ColumnImage(source.store().name(), source.store().handle(), 0);
        image.rows = rows;
        image.arrays = source.arrays();
        image.added = source.added().values();
        image.changed = source.changed().values();
        return image;
    }

    public void copyFrom(ColumnData source, int count) {
        if (count > capacity) {
            capacity = Growth.capacity(capacity, count);
            arrays = ColumnArrays.create(type().columns(), capacity);
        }
        rows = count;
        copy(source.arrays(), arrays);
        added = copyOf(source.added(), added);
        changed = copyOf(source.changed(), changed);
    }

    void restoreTo(ColumnData target) {
        copy(arrays, target.arrays());
        restore(added, target.added());
        restore(changed, target.changed());
        target.version().set(version);
    }

    private void copy(Object[] from, Object[] to) {
        if (ColumnArrays.isHeldByReference(type())) {
            for (int row = 0; row < rows; row++) {
                ((Object[]) to[0])[row] = type().valueType().freeze(((Object[]) from[0])[row]);
            }
        } else {
            for (int i = 0; i < from.length; i++) {
                System.arraycopy(from[i], 0, to[i], 0, rows);
            }
        }
    }

    private int @Nullable [] copyOf(Stamps stamps, int @Nullable [] reusable) {
        if (!stamps.isKept()) {
            return null;
        }
        int[] copy = reusable != null && reusable.length >= rows ? reusable : new int[capacity];
        System.arraycopy(stamps.values(), 0, copy, 0, rows);
        return copy;
    }

    private void restore(int @Nullable [] saved, Stamps stamps) {
        if (stamps.isKept()) {
            if (saved == null) {
                Arrays.fill(stamps.values(), 0, rows, 0);
            } else {
                System.arraycopy(saved, 0, stamps.values(), 0, rows);
            }
            stamps.assumeFresh();
        }
    }
}
