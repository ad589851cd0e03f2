package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.RecordType;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * An index's entries, grouped by value in a hash table, and all else that depends on the type of the values. The order of the table
 * decides no result. Lookups change nothing, so any number of threads may make them at once.
 */
abstract sealed class ValueGroups permits NumberGroups, ObjectGroups {
    final IndexedField field;

    ValueGroups(IndexedField field) {
        this.field = field;
    }

    static ValueGroups of(IndexedField field) {
        boolean primitive = !(field.type() instanceof RecordType)
                && field.type().kind().columnElement().isPrimitive();
        return primitive ? new NumberGroups(field) : new ObjectGroups(field);
    }

    /** Returns the entry for a row, which is the entity's present one if its value is the same. */
    abstract IndexEntry read(long entity, Object[] arrays, int row, @Nullable IndexEntry present);

    /** Returns an entry's value, as the game knows it. */
    abstract Object valueOf(IndexEntry entry);

    abstract void add(IndexEntry entry);

    abstract void remove(IndexEntry entry);

    abstract Collection<EntryTree> all();

    /** Returns a tree with no entries, which sorts them by value. */
    abstract EntryTree emptyOrder();

    abstract EntryTree find(Object value);

    /** Returns the only entity with a unique value if that is quicker than {@link #find}, and otherwise null. */
    @Nullable
    Entity findQuickly(Object value) {
        return null;
    }

    EntryTree find(long value) {
        throw field.wrongKey("whole number");
    }

    EntryTree find(double value) {
        throw field.wrongKey("floating-point number");
    }

    /** Returns the place in a tree of all entries where a range begins, or with {@code end} where it ends. */
    abstract int bound(EntryTree sorted, Object value, boolean end);

    int bound(EntryTree sorted, long value, boolean end) {
        throw field.wrongKey("whole number");
    }

    int bound(EntryTree sorted, double value, boolean end) {
        throw field.wrongKey("floating-point number");
    }
}
