package dev.covey.ecs.internal.query;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.storage.Epoch;
import dev.covey.ecs.spi.RowCursor;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Goes through a query's rows, and throws rather than go on once entities have moved. */
public final class MatchCursor extends RowCursor {
    private final TableMatch[] matches;
    private final Epoch epoch;
    private final int startEpoch;
    private @Nullable TableMatch present;
    private int nextMatch;
    private int row;
    private int runEnd;
    private int tableEnd;

    public MatchCursor(QueryState query) {
        matches = query.matchesForLoop();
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
    public int next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return row++;
    }

    @Override
    public TableMatch rows() {
        return Objects.requireNonNull(present);
    }

    private boolean nextRun() {
        while (true) {
            if (row < tableEnd) {
                row = rows().nextPassing(row, tableEnd);
                runEnd = rows().nextFailing(row, tableEnd);
                if (row < runEnd) {
                    rows().openForLoop();
                    return true;
                }
            }
            if (nextMatch == matches.length) {
                return false;
            }
            present = matches[nextMatch++];
            tableEnd = present.candidates();
            row = 0;
            runEnd = 0;
        }
    }
}
