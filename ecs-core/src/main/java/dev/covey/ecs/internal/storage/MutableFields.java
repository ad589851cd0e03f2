package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.spi.ElementEdit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game gets at those of a column's fields that it could change in place, such as lists. It never holds the stored
 * object: it gets a copy, or a {@linkplain BorrowedValues loan} whose changes are stored when that ends, or it names an edit.
 */
final class MutableFields {
    private final ColumnData data;
    private final Store store;
    private final List<Field> fields;
    private final boolean simulated;

    MutableFields(ColumnData data, List<Field> fields, boolean simulated) {
        this.data = data;
        this.fields = fields;
        this.simulated = simulated;
        store = data.store();
    }

    Object copyOf(int array, int row) {
        Object stored = objects(array)[row];
        return store.isMutable(array)
                ? fields.get(array).type().freeze(stored instanceof BorrowedValues.Loan loan ? loan.copy() : stored)
                : stored;
    }

    Object lend(int array, int row) {
        Object stored = objects(array)[row];
        if (stored instanceof BorrowedValues.Loan loan) {
            return loan.copy();
        }
        Object copy = copyOf(array, row);
        if (copy != stored) {
            objects(array)[row] = new BorrowedValues.Loan(stored, copy);
            store.guard().loans().add(store);
        }
        return copy;
    }

    boolean edit(
            ElementEdit edit, int array, int row, @Nullable Object first, @Nullable Object second, boolean validates) {
        Object before = objects(array)[row];
        Object after = new ElementEditor(store.name(), fields.get(array), simulated).apply(edit, before, first, second);
        if (after == null) {
            return false;
        } else if (after instanceof BorrowedValues.Loan) {
            // It is checked and reported when the loan ends.
            objects(array)[row] = after;
            return true;
        }
        data.markChanged(row);
        objects(array)[row] = after;
        if (validates) {
            try {
                // What the constructor passes on is what the array holds, and so is not copied.
                data.column().set(row, data.column().get(row));
            } catch (RuntimeException | Error refusal) {
                objects(array)[row] = before;
                throw refusal;
            }
        }
        return true;
    }

    void findLoans(List<Runnable> reclaims) {
        for (int row = 0; row < data.capacity(); row++) {
            for (int array : store.objectArrays()) {
                if (objects(array)[row] instanceof BorrowedValues.Loan) {
                    int lentRow = row;
                    reclaims.add(() -> reclaim(lentRow));
                    break;
                }
            }
        }
    }

    // A changed value is stored as any other, so its record's constructor checks it and the game keeps no way in.
    private void reclaim(int row) {
        Object value = null;
        try {
            for (int array : store.objectArrays()) {
                if (value == null
                        && objects(array)[row] instanceof BorrowedValues.Loan loan
                        && fields.get(array).type().compare(loan.original(), checked(array, loan.copy())) != 0) {
                    value = data.column().get(row);
                }
            }
        } finally {
            for (int array : store.objectArrays()) {
                if (objects(array)[row] instanceof BorrowedValues.Loan loan) {
                    objects(array)[row] = loan.original();
                }
            }
        }
        if (value != null) {
            if (simulated) {
                store.guard().requireWritable(store);
            }
            data.set(row, value, false);
        }
    }

    // A lent map or set may have been given a null, which no order can compare.
    private Object checked(int array, Object lent) {
        Field field = fields.get(array);
        return field.type() instanceof CodedType
                ? lent
                : TypeHandles.freeze(field.type(), lent, simulated, data.pathOf(field.name()));
    }

    private Object[] objects(int array) {
        return (Object[]) data.arrays()[array];
    }
}
