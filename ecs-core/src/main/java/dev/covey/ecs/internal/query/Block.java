package dev.covey.ecs.internal.query;

import dev.covey.ecs.spi.QueryBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A range of one table's rows. Blocks depend on the tables alone, so a result built from them ignores the thread count. */
public record Block(TableMatch match, int from, int to) {
    private static final int ROWS = 1024;

    /** Cuts a query's tables into blocks, in order, and opens them. */
    public static List<Block> of(QueryState query) {
        List<Block> blocks = new ArrayList<>();
        for (TableMatch match : query.matchesForLoop()) {
            int rows = match.candidates();
            for (int from = 0; from < rows; from += ROWS) {
                match.openForLoop();
                blocks.add(new Block(match, from, Math.min(rows, from + ROWS)));
            }
        }
        return blocks;
    }

    public <D> void forEach(QueryBinding<D> binding, Consumer<? super D> action) {
        match.forEachRun(from, to, (start, end) -> binding.forEach(match, start, end, action));
    }
}
