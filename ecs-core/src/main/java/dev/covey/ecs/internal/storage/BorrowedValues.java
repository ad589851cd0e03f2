package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Cleanup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps stored objects with a codec immutable, although a game may change one in place. A writer is lent a copy, which stands in the
 * array until {@link #reclaim} compares it with the original. So snapshots and rows can share the originals.
 */
public final class BorrowedValues {
    // Systems on several threads borrow at once. Reclaiming happens on the app's thread, while none runs.
    private final Set<Store> lenders = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private boolean any;

    BorrowedValues() {}

    /** Ends all loans, and stores each copy that was changed as a write. One that is refused leaves the original. */
    public void reclaim() {
        if (any) {
            any = false;
            List<Runnable> rows = new ArrayList<>();
            lenders.stream()
                    .sorted(Comparator.comparing(Store::name))
                    .forEach(store -> store.activeColumns().forEach(column -> column.findLoans(rows)));
            lenders.clear();
            Cleanup.runAll(rows);
        }
    }

    void add(Store lender) {
        lenders.add(lender);
        any = true;
    }

    /** Stands in an array for the original. It moves with its row. */
    record Loan(Object original, Object copy) {}
}
