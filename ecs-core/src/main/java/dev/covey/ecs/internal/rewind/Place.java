package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Column;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One piece of state, whose value is null while it is absent. It is an entity's component; a cell, whose value is the list of its
 * rows; or, with no store, an entity's life, whose value is {@link #ALIVE}.
 */
record Place(long entity, @Nullable Store store) {
    static final Object ALIVE = true;

    static Place lifeOf(long entity) {
        return new Place(entity, null);
    }

    static Place of(Cell cell) {
        return new Place(Keys.NONE, cell);
    }

    static @Nullable List<Object> rowsOf(Cell cell, Column<Object> column, int rows) {
        return rows == 0
                ? null
                : IntStream.range(0, rows)
                        .mapToObj(row -> TypeHandles.detach(cell.handle(), column.get(row)))
                        .toList();
    }

    boolean isLife() {
        return store == null;
    }

    @Nullable
    Object read(Storage storage) {
        if (store instanceof Cell cell) {
            return rowsOf(cell, cell.data().column(), cell.rows());
        } else if (store instanceof ComponentInfo component) {
            return storage.has(entity, component)
                    ? TypeHandles.detach(component.handle(), storage.get(entity, component))
                    : null;
        }
        return storage.isAlive(entity) ? ALIVE : null;
    }

    /** Returns the value with a change made to it again. The fields of a record that the change left alone stay as they are. */
    @Nullable
    Object afterRepeating(ValueChange change, Storage storage) {
        Object present = onlyRow(read(storage));
        Object before = onlyRow(change.before());
        Object after = onlyRow(change.after());
        if (store == null
                || !(store.type().valueType() instanceof RecordType record)
                || store.type().is(Trait.VALIDATED)
                || present == null
                || before == null
                || after == null) {
            return change.after();
        }
        Object[] fields = record.deconstruct(present);
        Object[] old = record.deconstruct(before);
        Object[] written = record.deconstruct(after);
        for (int i = 0; i < fields.length; i++) {
            fields[i] = record.fields().get(i).type().compare(old[i], written[i]) == 0 ? fields[i] : written[i];
        }
        return store instanceof Cell ? List.of(record.construct(fields)) : record.construct(fields);
    }

    boolean areEqual(@Nullable Object left, @Nullable Object right) {
        if (left == null || right == null || store == null) {
            return (left == null) == (right == null);
        }
        List<?> lefts = store instanceof Cell ? (List<?>) left : List.of(left);
        List<?> rights = store instanceof Cell ? (List<?>) right : List.of(right);
        boolean equal = lefts.size() == rights.size();
        for (int row = 0; equal && row < lefts.size(); row++) {
            equal = store.type().valueType().compare(lefts.get(row), rights.get(row)) == 0;
        }
        return equal;
    }

    private @Nullable Object onlyRow(@Nullable Object value) {
        if (store instanceof Cell && value instanceof List<?> rows) {
            return rows.size() == 1 ? rows.get(0) : null;
        }
        return value;
    }
}
