package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Stamps;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.QuerySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a query's filters that a table alone does not settle: sparse components and change stamps. */
final class RowFilter {
    private static final RowFilter EVERY_ROW = new RowFilter(new RowTest[0][]);

    private final RowTest[][] clauses;

    private RowFilter(RowTest[][] clauses) {
        this.clauses = clauses;
    }

    /** Returns what is left to test of each row, or null if no row of the table can match. */
    static @Nullable RowFilter of(Table table, List<List<QueryState.Filter>> clauses) {
        List<RowTest[]> open = new ArrayList<>();
        for (List<QueryState.Filter> clause : clauses) {
            List<RowTest> tests = new ArrayList<>();
            boolean settled = false;
            for (QueryState.Filter filter : clause) {
                ColumnData column = table.column(filter.component());
                if (filter.component().isSparse()) {
                    tests.add(new SparseTest(table, filter.component().sparseSet(table.realm()), filter));
                } else if (filter.cursor() == null) {
                    settled |= (column != null) == (filter.check() == QuerySpec.Check.WITH);
                } else if (column != null) {
                    tests.add(new StampTest(column, filter.cursor()));
                }
            }
            if (!settled) {
                if (tests.isEmpty()) {
                    return null;
                }
                open.add(tests.toArray(RowTest[]::new));
            }
        }
        return open.isEmpty() ? EVERY_ROW : new RowFilter(open.toArray(RowTest[][]::new));
    }

    /** Returns false if it is certain, without looking at any row, that none passes. */
    boolean mayPass() {
        for (RowTest[] clause : clauses) {
            boolean any = false;
            for (RowTest test : clause) {
                any |= test.mayPass();
            }
            if (!any) {
                return false;
            }
        }
        return true;
    }

    boolean passes(int row) {
        return this == EVERY_ROW || passesEveryClause(row);
    }

    private boolean passesEveryClause(int row) {
        for (RowTest[] clause : clauses) {
            if (!anyPasses(clause, row)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first row in a range whose outcome is {@code wanted}, or the range's end. */
    int seek(int from, int end, boolean wanted) {
        if (clauses.length == 0) {
            return wanted ? from : end;
        }
        if (clauses.length == 1 && clauses[0].length == 1) {
            return clauses[0][0].seek(from, end, wanted);
        }
        int row = from;
        while (row < end && passes(row) != wanted) {
            row++;
        }
        return row;
    }

    private static boolean anyPasses(RowTest[] clause, int row) {
        for (RowTest test : clause) {
            if (test.seek(row, row + 1, true) == row) {
                return true;
            }
        }
        return false;
    }

    private interface RowTest {
        boolean mayPass();

        int seek(int from, int end, boolean wanted);
    }

    private static final class StampTest implements RowTest {
        private static final int LONG_RUN = 16;
        private final ColumnData column;
        private final ChangeClock.Cursor cursor;
        private final Stamps stamps;

        StampTest(ColumnData column, ChangeClock.Cursor cursor) {
            this.column = column;
            this.cursor = cursor;
            stamps = cursor.stampsOf(column);
        }

        @Override
        public boolean mayPass() {
            return column.mayBeAhead(stamps, cursor.position());
        }

        @Override
        public int seek(int from, int end, boolean wanted) {
            int[] values = stamps.values();
            int position = cursor.position();
            int row = from;
            while (row < end && (values[row] > position) != wanted) {
                row++;
                if ((row - from) % LONG_RUN == 0 && row < end) {
                    // Rows that were written together have one stamp, and a vector comparison crosses them at once.
                    int equal = Arrays.mismatch(values, row - 1, end - 1, values, row, end);
                    row = equal < 0 ? end : row + equal;
                }
            }
            return row;
        }
    }

    private static final class SparseTest implements RowTest {
        private final Table table;
        private final SparseSet set;
        private final boolean negated;
        private final @Nullable StampTest stamp;

        SparseTest(Table table, SparseSet set, QueryState.Filter filter) {
            this.table = table;
            this.set = set;
            negated = filter.check() == QuerySpec.Check.WITHOUT;
            stamp = filter.cursor() == null ? null : new StampTest(set.data(), filter.cursor());
        }

        @Override
        public boolean mayPass() {
            return negated || (set.dense().size() > 0 && (stamp == null || stamp.mayPass()));
        }

        @Override
        public int seek(int from, int end, boolean wanted) {
            long[] entities = table.entities();
            int row = from;
            while (row < end && passes(set.rowOf(entities[row])) != wanted) {
                row++;
            }
            return row;
        }

        private boolean passes(int denseRow) {
            if (denseRow < 0) {
                return negated;
            }
            return !negated && (stamp == null || stamp.seek(denseRow, denseRow + 1, true) == denseRow);
        }
    }
}
