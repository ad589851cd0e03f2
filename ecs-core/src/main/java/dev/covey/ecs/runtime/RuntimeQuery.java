package dev.covey.ecs.runtime;

import dev.covey.ecs.Query;
import dev.covey.ecs.spi.QueryBinding;
import dev.covey.ecs.spi.QueryHost;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.RowCursor;
import dev.covey.ecs.spi.TableRows;
import java.util.Iterator;
import java.util.function.Consumer;

/** The entities that match a {@link QueryBuilder}. It is a {@link Query} like any other, and can also go through them a run at a time. */
public final class RuntimeQuery extends Query<RuntimeRow> {
    // A filter can cut a table into many runs that are too short to pay for their slots.
    private static final int SHORT_RUN = 8;

    private final QueryTerms terms;
    private final Rows binding;

    /** Creates a query for the library. */
    public RuntimeQuery(QueryHost host, QuerySpec spec) {
        super(host);
        terms = new QueryTerms(spec);
        binding = new Rows(spec);
    }

    /** Does what {@link #forEach} does, with adjacent rows together, which is faster. */
    public void forEachRun(Consumer<? super RowRun> action) {
        host().forEach(new Runs(action), unused -> {});
    }

    /** Does what {@link #parallelForEach} does, with adjacent rows together. The runs are the same on any number of threads. */
    public void parallelForEachRun(Consumer<? super RowRun> action) {
        host().parallelForEach(new Runs(action), unused -> {});
    }

    @Override
    protected QueryBinding<RuntimeRow> binding() {
        return binding;
    }

    private class Rows extends QueryBinding<RuntimeRow> {
        Rows(QuerySpec spec) {
            super(spec);
        }

        @Override
        public Iterable<RuntimeRow> newQuery(QueryHost host) {
            return new RuntimeQuery(host, spec());
        }

        @Override
        public RuntimeRow row(TableRows rows, int row) {
            return new RuntimeRow(terms, rows, row);
        }

        @Override
        public Iterator<RuntimeRow> iterator(RowCursor cursor) {
            return new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return cursor.hasNext();
                }

                @Override
                public RuntimeRow next() {
                    int row = cursor.next();
                    return row(cursor.rows(), row);
                }
            };
        }

        @Override
        public void forEach(TableRows rows, int from, int to, Consumer<? super RuntimeRow> action) {
            TableSlots slots = from > 0 && to - from < SHORT_RUN ? null : TableSlots.of(terms, rows);
            if (slots == null) {
                for (int row = from; row < to; row++) {
                    action.accept(row(rows, row));
                }
                return;
            }
            try {
                for (int row = from; row < to; row++) {
                    action.accept(new DirectRow(slots, row));
                }
            } finally {
                slots.close();
            }
        }
    }

    /** Hands each range that the host finds to its own action, whole. */
    private final class Runs extends Rows {
        private final Consumer<? super RowRun> action;

        Runs(Consumer<? super RowRun> action) {
            super(binding.spec());
            this.action = action;
        }

        @Override
        public void forEach(TableRows rows, int from, int to, Consumer<? super RuntimeRow> unused) {
            RowRun run = new RowRun(terms, rows, from, to);
            try {
                action.accept(run);
            } finally {
                run.close();
            }
        }
    }
}
