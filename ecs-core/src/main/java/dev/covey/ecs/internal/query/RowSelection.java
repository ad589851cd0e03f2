package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.spi.Column;
import java.util.Arrays;

/**
 * The rows that one run of a per-entity system goes through, as <i>runs</i> of adjacent rows in the query's order. The selected rows
 * are numbered from 0, so that any range of those numbers can be given to a thread. Unless the query watches changes, the selection
 * is kept until the world's structure changes, and one of pairs until the tables that decide it do.
 *
 * <p>It holds numbers and no references, since storing a reference in an old object costs a memory fence.
 */
public final class RowSelection {
    // A run is four numbers: its match, its first row, the row after its last, and how many selected rows come before
    // it.
    private static final int MATCH = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int BEFORE = 3;
    private static final int STRIDE = 4;
    private static final long NEVER = -1;

    private final QueryState query;
    private final Storage storage;
    private final int terms;
    private final boolean takesEntity;
    private final boolean filtersLate;
    private TableMatch[] matches = new TableMatch[0];
    // Each match's columns, side by side. Reaching them through the match would be two more cache misses for each
    // table.
    private Column<?>[] columns = new Column<?>[0];
    private int[] runs = new int[STRIDE];
    private int length;
    private int rows;
    private long selectedAt = NEVER;
    private long selectedEdition = RowFilter.NO_EDITION;
    private long openedSince = NEVER;

    /**
     * Creates an empty selection.
     *
     * @param filtersLate whether it takes whole tables, because the system's own writes can make later rows pass
     */
    public RowSelection(QueryState query, boolean takesEntity, boolean filtersLate) {
        this.query = query;
        this.takesEntity = takesEntity;
        this.filtersLate = filtersLate;
        storage = query.storage();
        terms = query.terms().size();
    }

    public QueryState query() {
        return query;
    }

    public boolean filtersLate() {
        return filtersLate;
    }

    /** Returns how many rows are selected. */
    public int rows() {
        return rows;
    }

    /** Selects and opens the rows for a run, on the app's thread. */
    public void update() {
        query.beginRun();
        if (selectedAt != query.structure()) {
            select();
        }
        // Only now: opening a column makes it look changed, and a sparse one is shared by every table.
        if (openedSince != storage.guard().openSince()) {
            for (int run = 0; run < length; run = nextTable(run)) {
                matches[runs[run + MATCH]].openForLoop();
            }
            openedSince =
                    storage.guard().forbidsWrites() ? NEVER : storage.guard().openSince();
        }
    }

    /** Gives the memory back. The next update selects anew. */
    public void compact() {
        runs = new int[STRIDE];
        length = 0;
        selectedAt = NEVER;
        selectedEdition = RowFilter.NO_EDITION;
    }

    /** Returns the run that holds the selected row with this number. */
    public int runOf(int selectedRow) {
        int low = 0;
        for (int high = selectedRow == 0 ? 0 : length / STRIDE - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (runs[middle * STRIDE + BEFORE] <= selectedRow) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low * STRIDE;
    }

    public static int after(int run) {
        return run + STRIDE;
    }

    /** Returns a number that is the same for all runs of one table. */
    public int tableOf(int run) {
        return runs[run + MATCH];
    }

    public TableMatch match(int table) {
        return matches[table];
    }

    public Column<?> column(int table, int term) {
        return columns[table * terms + term];
    }

    public int start(int run) {
        return runs[run + START];
    }

    public int end(int run) {
        return runs[run + END];
    }

    /** Returns how many selected rows come before a run, or all of them for the place after the last run. */
    public int rowsBefore(int run) {
        return run < length ? runs[run + BEFORE] : rows;
    }

    private int nextTable(int run) {
        int next = run + STRIDE;
        while (next < length && runs[next + MATCH] == runs[run + MATCH]) {
            next += STRIDE;
        }
        return next;
    }

    private void select() {
        TableMatch[] current = query.matchesForLoop();
        long edition = editionOf(current);
        if (edition != RowFilter.NO_EDITION && edition == selectedEdition && matches == current) {
            selectedAt = query.structure();
            openedSince = NEVER;
            return;
        }
        selectedEdition = edition;
        if (matches != current) {
            matches = current;
            columns = new Column<?>[current.length * terms];
            for (int i = 0; i < columns.length; i++) {
                columns[i] = current[i / terms].column(i % terms);
            }
        }
        length = 0;
        rows = 0;
        boolean lasting = !query.watchesChanges();
        for (int table = 0; table < current.length; table++) {
            int before = rows;
            addRuns(table);
            if (takesEntity && rows > before) {
                lasting &= current[table].prepareHandles(rows - before);
            }
        }
        selectedAt = lasting ? query.structure() : NEVER;
        openedSince = NEVER;
    }

    private static long editionOf(TableMatch[] tables) {
        long sum = 0;
        for (TableMatch table : tables) {
            long edition = table.edition();
            if (edition == RowFilter.NO_EDITION) {
                return RowFilter.NO_EDITION;
            }
            sum += edition;
        }
        return sum;
    }

    private void addRuns(int table) {
        TableMatch match = matches[table];
        if (filtersLate || match.passesEveryRow()) {
            if (match.table().size() > 0) {
                add(table, 0, match.table().size());
            }
            return;
        }
        int end = match.candidates();
        for (int start = match.nextPassing(0, end); start < end; ) {
            int stop = match.nextFailing(start + 1, end);
            add(table, start, stop);
            start = stop == end ? end : match.nextPassing(stop + 1, end);
        }
    }

    private void add(int table, int start, int end) {
        if (length == runs.length) {
            runs = Arrays.copyOf(runs, length * 2);
        }
        runs[length + MATCH] = table;
        runs[length + START] = start;
        runs[length + END] = end;
        runs[length + BEFORE] = rows;
        length += STRIDE;
        rows += end - start;
    }
}
