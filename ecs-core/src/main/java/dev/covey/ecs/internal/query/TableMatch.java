package dev.covey.ecs.internal.query;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Epoch;
import dev.covey.ecs.internal.storage.HandleCache;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TableRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One table that a query matches, with the query's columns looked up. */
public final class TableMatch extends TableRows {
    /** Whether it is among its query's active matches. */
    boolean listed;

    private final Table table;
    private final RowFilter filter;
    private final Epoch epoch;
    private final Column<?>[] columns;
    private final Object[][] arrays;
    // Most lookups want one component, and this saves them a load that the value would have to wait for.
    private final @Nullable Column<?> firstColumn;
    private final @Nullable SparseSet[] sparseSets;
    private final boolean[] absent;
    private final ColumnData[] written;
    private final @Nullable LinkRoute[] routes;
    private final boolean[] writes;
    // The entities that the rows show, if the rows are pairs.
    private final @Nullable ColumnData sources;
    private final AccessGuard guard;
    private long openedSince = -1;
    private long allRowsOpenedSince = -1;
    private int rowChangesSeen;
    private boolean seen;
    private boolean keepsHandles;

    TableMatch(
            Table table, List<QueryState.Term> terms, RowFilter filter, @Nullable ColumnData sources, Storage storage) {
        this.sources = sources;
        routes = new LinkRoute[terms.size()];
        writes = new boolean[terms.size()];
        this.table = table;
        this.filter = filter;
        epoch = storage.epoch();
        guard = storage.guard();
        columns = new Column<?>[terms.size()];
        arrays = new Object[terms.size()][];
        sparseSets = new SparseSet[terms.size()];
        absent = new boolean[terms.size()];
        List<ColumnData> writable = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            ComponentInfo component = terms.get(i).component();
            routes[i] = terms.get(i).route();
            writes[i] = terms.get(i).writes();
            if (routes[i] != null) {
                columns[i] = component.staging(false).column();
                continue;
            }
            SparseSet set = component.isSparse() ? component.sparseSet(table.realm()) : null;
            ColumnData data = set != null ? set.data() : table.column(component);
            sparseSets[i] = set;
            absent[i] = data == null;
            ColumnData shown = data != null ? data : component.staging(false);
            columns[i] = shown.column();
            arrays[i] = shown.arrays();
            if (data != null && terms.get(i).writes()) {
                writable.add(data);
            }
        }
        written = writable.toArray(new ColumnData[0]);
        firstColumn = columns.length == 0 ? null : columns[0];
    }

    public Table table() {
        return table;
    }

    /** Returns how many rows have to be looked at: all of them, or none if it is certain that none passes. */
    public int candidates() {
        return table.size() > 0 && filter.mayPass() ? table.size() : 0;
    }

    /** Announces that some rows are about to be handed out. */
    void open() {
        if (openedSince != guard.openSince()) {
            openColumns();
        }
    }

    /** Announces that all rows that pass are about to be handed out. */
    public void openForLoop() {
        if (!filter.passesEveryRow()) {
            open();
        } else if (allRowsOpenedSince != guard.openSince()) {
            for (int i = 0; i < written.length; i++) {
                written[i].openAllRows();
            }
            allRowsOpenedSince = openSinceOrNever();
        }
    }

    /** Decides whether a loop over this many rows gets its entities from the table's cache, and returns that. */
    boolean prepareHandles(int rows) {
        int changes = seen ? table.rowChanges() - rowChangesSeen : 0;
        seen = true;
        rowChangesSeen = table.rowChanges();
        keepsHandles = sources == null && HandleCache.isWorthKeeping(rows, changes);
        if (keepsHandles) {
            table.handles().refresh(table, Entity.TYPE);
        }
        return keepsHandles;
    }

    long edition() {
        return filter.edition();
    }

    boolean passesEveryRow() {
        return filter.passesEveryRow();
    }

    public int nextPassing(int from, int end) {
        return filter.seek(from, end, true);
    }

    public int nextFailing(int from, int end) {
        return filter.seek(from, end, false);
    }

    public void forEachRun(int from, int end, Run action) {
        int start = nextPassing(from, end);
        while (start < end) {
            int stop = nextFailing(start, end);
            action.accept(start, stop);
            start = nextPassing(stop, end);
        }
    }

    @Override
    public Column<?> column(int term) {
        return term == 0 && firstColumn != null ? firstColumn : columns[term];
    }

    @Override
    public Object[] arrays(int term) {
        return arrays[term];
    }

    @Override
    public int rowIn(int term, int row) {
        SparseSet set = sparseSets[term];
        if (set != null) {
            return set.rowOf(entity(row));
        }
        return absent[term] ? -1 : row;
    }

    @Override
    public long placeOf(int term, int row) {
        return Objects.requireNonNull(routes[term]).placeFor(table, row);
    }

    @Override
    public Column<?> columnAt(int term, long place) {
        if (place == LinkRoute.NO_PLACE) {
            return columns[term];
        }
        ColumnData data = Objects.requireNonNull(routes[term]).columnAt(place);
        if (writes[term]) {
            data.open();
        }
        return data.column();
    }

    @Override
    public long[] entities() {
        return sources == null ? table.entities() : (long[]) sources.arrays()[0];
    }

    @Override
    public long entity(int row) {
        return entities()[row];
    }

    @Override
    public Object @Nullable [] handles() {
        return keepsHandles ? table.handles().handles() : null;
    }

    @Override
    public int epoch() {
        return epoch.value();
    }

    boolean passes(int row) {
        return filter.passes(row);
    }

    int count() {
        int end = candidates();
        int count = 0;
        for (int start = nextPassing(0, end); start < end; ) {
            int stop = nextFailing(start, end);
            count += stop - start;
            start = nextPassing(stop, end);
        }
        return count;
    }

    private void openColumns() {
        for (int i = 0; i < written.length; i++) {
            written[i].open();
        }
        openedSince = openSinceOrNever();
    }

    private long openSinceOrNever() {
        return guard.forbidsWrites() ? -1 : guard.openSince();
    }

    /** Takes adjacent rows that all pass. */
    @FunctionalInterface
    public interface Run {
        void accept(int from, int to);
    }
}
