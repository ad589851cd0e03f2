package dev.covey.ecs.internal.storage;

import org.jspecify.annotations.Nullable;

/**
 * The columns that a row is copied from and to. Over an array, the JIT would unroll the loop's few turns into so much
 * code that the moves which hold it could no longer be inlined.
 */
record ColumnChain(ColumnData from, ColumnData to, @Nullable ColumnChain next) {
    static @Nullable ColumnChain between(ColumnData[] from, ColumnData[] to) {
        ColumnChain chain = null;
        for (int i = from.length - 1; i >= 0; i--) {
            chain = new ColumnChain(from[i], to[i], chain);
        }
        return chain;
    }
}
