package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.Epoch;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Stamps;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.QuerySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The part of a query's filters that a table alone does not settle: sparse components and change stamps. */
final class RowFilter {
    static final long NO_EDITION = -1;

    private static final int FIRST_WINDOW = 64;
    private static final RowFilter EVERY_ROW = new RowFilter(new RowTest[0][]);

    private final RowTest[][] clauses;

    private RowFilter(RowTest[][] clauses) {
        this.clauses = clauses;
    }

    /** Returns what is left to test of each row, or null if no row of the table can match. */
    static @Nullable RowFilter of(Table table, List<List<QueryState.Filter>> clauses, Epoch epoch) {
        List<RowTest[]> open = new ArrayList<>();
        for (List<QueryState.Filter> clause : clauses) {
            List<RowTest> tests = new ArrayList<>();
            boolean settled = false;
            for (QueryState.Filter filter : clause) {
                ColumnData column = table.column(filter.component());
                LinkRoute route = filter.route();
                if (route != null) {
                    boolean negated = filter.check() == QuerySpec.Check.WITHOUT;
                    if (route.mayLeadFrom(table)) {
                        tests.add(new RouteTest(table, route, route.shortCutIn(table), negated));
                    } else {
                        settled |= negated;
                    }
                } else if (filter.component().isSparse()) {
                    tests.add(new SparseTest(table, filter.component().sparseSet(table.realm()), filter, epoch));
                } else if (filter.cursor() == null) {
                    settled |= (column != null) == (filter.check() == QuerySpec.Check.WITH);
                } else if (column != null) {
                    tests.add(new StampTest(table, column, filter.cursor()));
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

    /** Returns a filter that also asks a question of each row. */
    RowFilter and(IntPredicate test) {
        RowTest[][] all = Arrays.copyOf(clauses, clauses.length + 1);
        all[clauses.length] = new RowTest[] {new PlainTest(test)};
        return new RowFilter(all);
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

    /** Returns a number that grows whenever other rows may pass, if it tests only the ends of pairs. Otherwise it has none. */
    long edition() {
        if (this == EVERY_ROW || !allHaveShortCuts()) {
            return NO_EDITION;
        }
        long sum = 0;
        for (RowTest[] clause : clauses) {
            sum += Objects.requireNonNull(((RouteTest) clause[0]).shortCut()).edition();
        }
        return sum;
    }

    boolean passesEveryRow() {
        return this == EVERY_ROW;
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
        if (wanted) {
            return nextPassing(from, end);
        }
        if (clauses[0][0] instanceof RouteTest && allHaveShortCuts()) {
            int first = end;
            for (RowTest[] clause : clauses) {
                first = clause[0].seek(from, first, false);
            }
            return first;
        }
        int row = from;
        while (row < end && passes(row)) {
            row++;
        }
        return row;
    }

    private boolean allHaveShortCuts() {
        for (RowTest[] clause : clauses) {
            if (clause.length > 1 || !(clause[0] instanceof RouteTest test) || test.reached() == null) {
                return false;
            }
        }
        return true;
    }

    // Each clause in turn jumps to its next row, until all have agreed on one.
    private int nextPassing(int from, int end) {
        int row = from;
        for (int clause = 0, agreed = 0; agreed < clauses.length && row < end; clause = (clause + 1) % clauses.length) {
            int next = nextPassing(clauses[clause], row, end);
            agreed = next == row ? agreed + 1 : 1;
            row = next;
        }
        return row;
    }

    // In growing windows, or a test that seldom passes would search to the end again for each row that another passes.
    private static int nextPassing(RowTest[] clause, int from, int end) {
        for (int start = from, stop; start < end; start = stop) {
            stop = Math.min(end, start + Math.max(FIRST_WINDOW, start - from));
            int first = stop;
            for (RowTest test : clause) {
                first = test.seek(start, first, true);
            }
            if (first < stop) {
                return first;
            }
        }
        return end;
    }

    private static boolean anyPasses(RowTest[] clause, int row) {
        for (RowTest test : clause) {
            if (test.passes(row)) {
                return true;
            }
        }
        return false;
    }

    private static int seekRowByRow(RowTest test, int from, int end, boolean wanted) {
        int row = from;
        while (row < end && test.passes(row) != wanted) {
            row++;
        }
        return row;
    }

    private interface RowTest {
        boolean mayPass();

        boolean passes(int row);

        int seek(int from, int end, boolean wanted);
    }

    private record PlainTest(IntPredicate test) implements RowTest {
        @Override
        public boolean mayPass() {
            return true;
        }

        @Override
        public boolean passes(int row) {
            return test.test(row);
        }

        @Override
        public int seek(int from, int end, boolean wanted) {
            return seekRowByRow(this, from, end, wanted);
        }
    }

    private record RouteTest(
            Table table, LinkRoute route, @Nullable ReachedRows shortCut, boolean negated) implements RowTest {
        @Nullable
        BitSet reached() {
            return shortCut == null ? null : shortCut.get();
        }

        @Override
        public boolean mayPass() {
            return true;
        }

        @Override
        public boolean passes(int row) {
            return (route.placeFor(table, row) == LinkRoute.NO_PLACE) == negated;
        }

        @Override
        public int seek(int from, int end, boolean wanted) {
            BitSet reached = reached();
            if (reached != null) {
                int next = wanted == negated ? reached.nextClearBit(from) : reached.nextSetBit(from);
                return next < 0 ? end : Math.min(next, end);
            }
            int row = from;
            while (row < end && passes(row) != wanted) {
                row++;
            }
            return row;
        }
    }

    private static final class StampTest implements RowTest {

        private final Table table;
        private final ColumnData column;
        private final ChangeClock.Cursor cursor;
        private final Stamps stamps;

        StampTest(Table table, ColumnData column, ChangeClock.Cursor cursor) {
            this.table = table;
            this.column = column;
            this.cursor = cursor;
            stamps = cursor.stampsOf(column);
        }

        @Override
        public boolean mayPass() {
            return column.mayBeAhead(stamps, cursor.position())
                    || cursor.deferred().anyDue();
        }

        @Override
        public boolean passes(int row) {
            return stamps.values()[row] > cursor.position()
                    || (cursor.deferred().anyDue() && cursor.deferred().isDue(table.entities()[row]));
        }

        @Override
        public int seek(int from, int end, boolean wanted) {
            if (cursor.deferred().anyDue()) {
                return seekRowByRow(this, from, end, wanted);
            }
            return wanted
                    ? stamps.nextAhead(from, end, cursor.position())
                    : stamps.nextBehind(from, end, cursor.position());
        }
    }

    private static final class SparseTest implements RowTest {
        private final Table table;
        private final SparseSet set;
        private final Epoch epoch;
        private final boolean negated;
        private final @Nullable StampTest stamp;

        SparseTest(Table table, SparseSet set, QueryState.Filter filter, Epoch epoch) {
            this.epoch = epoch;
            this.table = table;
            this.set = set;
            negated = filter.check() == QuerySpec.Check.WITHOUT;
            stamp = filter.cursor() == null ? null : new StampTest(set.dense(), set.data(), filter.cursor());
        }

        @Override
        public boolean mayPass() {
            return negated || (set.dense().size() > 0 && (stamp == null || stamp.mayPass()));
        }

        @Override
        public int seek(int from, int end, boolean wanted) {
            BitSet members = set.tableRows().in(table, epoch);
            // A run of rows that pass is as long as the work done on it, so only the way to the next member needs a
            // short cut.
            if (members == null || wanted == negated) {
                return seekRowByRow(this, from, end, wanted);
            }
            int row = members.nextSetBit(from);
            while (stamp != null && row >= 0 && row < end && !passes(row)) {
                row = members.nextSetBit(row + 1);
            }
            return row < 0 ? end : Math.min(row, end);
        }

        @Override
        public boolean passes(int row) {
            int denseRow = set.rowOf(table.entities()[row]);
            if (denseRow < 0) {
                return negated;
            }
            return !negated && (stamp == null || stamp.passes(denseRow));
        }
    }
}
