package dev.covey.ecs.internal.query;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.storage.Epoch;
import dev.covey.ecs.spi.QueryBinding;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Goes through a query's rows, and throws rather than go on once entities have moved. */
public final class RowIterator<D> implements Iterator<D> {
    private final QueryBinding<D> binding;
    private final Match[] matches;
    private final Epoch epoch;
    private final int startEpoch;
    private int match = -1;
    private int row;
    private int runEnd;
    private int tableEnd;

    public RowIterator(QueryState query, QueryBinding<D> binding) {
        this.binding = binding;
        matches = query.matches();
        epoch = query.storage().epoch();
        startEpoch = epoch.value();
    }

    @Override
    public boolean hasNext() {
        if (epoch.value() != startEpoch) {
            throw new WorldAccessException(
                    "The world's structure changed inside a loop over a query, so the loop cannot go on. Queue changes with commands, or loop over query.entities().");
        }
        return row < runEnd || nextRun();
    }

    @Override
    public D next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return binding.row(matches[match], row++);
    }

    private boolean nextRun() {
        while (true) {
            if (row < tableEnd) {
                row = matches[match].nextPassing(row, tableEnd);
                runEnd = matches[match].nextFailing(row, tableEnd);
                if (row < runEnd) {
                    matches[match].open();
                    return true;
                }
            }
            if (match + 1 == matches.length) {
                return false;
            }
            tableEnd = matches[++match].candidates();
            row = 0;
            runEnd = 0;
        }
    }
}
