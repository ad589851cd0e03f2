package dev.covey.ecs.runtime;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TableRows;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arrays of a query's fields in one table, placed so that a field finds its own with no search. They are open for one loop, in which
 * no row moves. So an access need not check that.
 */
final class TableSlots {
    final QueryTerms terms;
    final TableRows rows;

    private final @Nullable Slot[] slots;

    private TableSlots(QueryTerms terms, TableRows rows) {
        this.terms = terms;
        this.rows = rows;
        slots = new Slot[terms.slots()];
        for (int term = 0; term < terms.count(); term++) {
            if (rows.rowIn(term, 0) >= 0) {
                place(term);
            }
        }
    }

    /** Returns the slots of a table, or null if a component is kept outside it or has to report its writes. */
    static @Nullable TableSlots of(QueryTerms terms, TableRows rows) {
        for (int term = 0; term < terms.count(); term++) {
            if (terms.component(term).type().is(Trait.SPARSE)
                    || terms.component(term).type().is(Trait.TRANSIENT)
                    || (terms.writes(term)
                            && rows.rowIn(term, 0) >= 0
                            && rows.column(term).isWatched())) {
                return null;
            }
        }
        return new TableSlots(terms, rows);
    }

    /** Returns the slot in which a field would be. It may be another component's. */
    @Nullable
    Slot slotOf(FieldHandle field) {
        return slots[field.hash & (slots.length - 1)];
    }

    /** Empties the slots, so that a row which is kept after the loop makes all its checks. */
    void close() {
        Arrays.fill(slots, null);
    }

    private void place(int term) {
        TypeHandle<?> component = terms.component(term);
        DataType<?> type = component.type();
        boolean stores = terms.writes(term) && !type.is(Trait.VALIDATED);
        for (int column = 0; column < type.columns().size(); column++) {
            slots[QueryTerms.hash(component, column) & (slots.length - 1)] = new Slot(
                    component,
                    stores,
                    rows.column(term),
                    type.columns().get(column).type().kind(),
                    rows.arrays(term)[column]);
        }
    }

    /** One field's array, in the member for its kind. That spares an access a cast, and so keeps a lambda small enough to inline. */
    static final class Slot {
        final TypeHandle<?> component;
        final boolean @Nullable [] booleans;
        final int @Nullable [] ints;
        final long @Nullable [] longs;
        final float @Nullable [] floats;
        final double @Nullable [] doubles;

        private final @Nullable TypeHandle<?> stored;
        private final Column<?> column;

        Slot(TypeHandle<?> component, boolean stores, Column<?> column, Kind kind, Object array) {
            this.component = component;
            this.column = column;
            stored = stores ? component : null;
            booleans = kind == Kind.BOOLEAN ? (boolean[]) array : null;
            ints = kind == Kind.INT ? (int[]) array : null;
            longs = kind == Kind.LONG ? (long[]) array : null;
            floats = kind == Kind.FLOAT ? (float[]) array : null;
            doubles = kind == Kind.DOUBLE ? (double[]) array : null;
        }

        /** Returns whether it is a field's own, and a store is all that a write takes. An index's first use ends that. */
        boolean stores(FieldHandle field) {
            return stored == field.owner && !column.isWatched();
        }
    }
}
