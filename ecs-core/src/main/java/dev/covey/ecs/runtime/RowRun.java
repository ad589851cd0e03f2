package dev.covey.ecs.runtime;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TableRows;

/**
 * Adjacent rows of one table that all match a query. The loop over them is in the mod's own code, where the JIT compiles it for that
 * mod's fields alone. A run and its columns can be used until the action that was given it returns. After that it has no rows.
 *
 * <pre>{@code
 * SystemConfig fade = Systems.of(RuntimeSystem.named("swamp.fade")
 *         .reads(FixedTime.class)
 *         .forEachRun(QueryBuilder.all().write(poison), (run, context) -> {
 *             float delta = context.resource(FixedTime.class).deltaSeconds();
 *             FieldColumn left = run.column(seconds);
 *             for (int row = run.start(); row < run.end(); row++) {
 *                 left.setFloat(row, left.getFloat(row) - delta);
 *             }
 *         }));
 * app.addSystems(Schedules.FIXED_UPDATE, fade, recover);
 * }</pre>
 */
public final class RowRun {
    private final QueryTerms terms;
    private final TableRows rows;
    private final int start;
    private int end;

    RowRun(QueryTerms terms, TableRows rows, int start, int end) {
        this.terms = terms;
        this.rows = rows;
        this.start = start;
        this.end = end;
    }

    /** Returns the number of the first row. */
    public int start() {
        return start;
    }

    /** Returns the number after that of the last row. */
    public int end() {
        return end;
    }

    /** Returns one row, for its entity or for whole values. */
    public RuntimeRow row(int row) {
        return new RuntimeRow(terms, rows, require(row));
    }

    /**
     * Returns one field of all the rows.
     *
     * @throws WorldAccessException if the query does not ask for its component
     */
    public FieldColumn column(FieldHandle field) {
        int term = terms.toRead(field.owner);
        boolean writes = terms.writes(term);
        boolean direct = field.isPrimitive
                && !field.owner.type().is(Trait.SPARSE)
                && !field.owner.type().is(Trait.TRANSIENT)
                && rows.rowIn(term, start) >= 0
                && (!writes || (field.isPlain && !rows.column(term).isWatched()));
        return direct
                ? FieldColumn.direct(this, field, rows.arrays(term)[field.column], writes ? rows.column(term) : null)
                : new FieldColumn(this, field);
    }

    // In this form the JIT lifts the test out of a loop and vectorises the rest. With Objects.checkIndex, JDK 17 does
    // not.
    int require(int row) {
        if (row < start || row >= end) {
            throw outside(row);
        }
        return row;
    }

    void close() {
        end = start;
    }

    private IndexOutOfBoundsException outside(int row) {
        return new IndexOutOfBoundsException(
                end == start
                        ? "This run is over, as its action has returned. Keep the Entity and look it up again."
                        : "row=" + row + " is outside " + start + ".." + (end - 1) + ". Loop from start() to end().");
    }
}
