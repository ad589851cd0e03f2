package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.DeferredChanges;
import dev.covey.ecs.internal.storage.Epoch;
import dev.covey.ecs.internal.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The rows that a query with change filters would look at if they were not disabled. Their changes wait until they are enabled. */
final class DisabledRows {
    private final ComponentInfo disabled;
    private final List<QueryState.Filter> watching;
    // For a query of pairs, the tests of which any finds a disabled source. Otherwise none.
    private final List<QueryState.Filter> ofSources;
    private final List<Watch> watches = new ArrayList<>();

    DisabledRows(ComponentInfo disabled, List<QueryState.Filter> watching, List<QueryState.Filter> ofSources) {
        this.ofSources = ofSources;
        this.disabled = disabled;
        this.watching = watching;
    }

    void add(Table table, Epoch epoch) {
        if (ofSources.isEmpty() && table.column(disabled) == null) {
            return;
        }
        for (QueryState.Filter filter : watching) {
            RowFilter changed = RowFilter.of(
                    table, ofSources.isEmpty() ? List.of(List.of(filter)) : List.of(List.of(filter), ofSources), epoch);
            if (changed != null) {
                watches.add(new Watch(
                        table, changed, Objects.requireNonNull(filter.cursor()).deferred()));
            }
        }
    }

    void clear() {
        watches.clear();
    }

    /** Notes the changes that the cursors are about to pass unseen. */
    void defer() {
        for (int i = 0; i < watches.size(); i++) {
            watches.get(i).defer();
        }
    }

    private record Watch(Table table, RowFilter changed, DeferredChanges deferred) {
        void defer() {
            int end = changed.mayPass() ? table.size() : 0;
            for (int row = changed.seek(0, end, true); row < end; row = changed.seek(row + 1, end, true)) {
                deferred.hide(table.entities()[row]);
            }
        }
    }
}
