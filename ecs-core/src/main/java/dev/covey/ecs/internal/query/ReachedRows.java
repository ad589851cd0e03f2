package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.PairsByEnd;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of a table of pairs have some component at one end, found from the entities that have it. So skipping the pairs of a few
 * disabled entities costs only those. It holds until the world's structure next changes. Several threads may ask at once.
 */
final class ReachedRows {
    // Going from a holder to its pairs costs about as much as testing this many rows.
    private static final int ROWS_PER_HOLDER = 16;

    private final Storage storage;
    private final Table table;
    private final ComponentInfo link;
    private final ComponentInfo wanted;
    private final boolean atSource;
    private final BitSet rows = new BitSet();
    private final List<Table> holders = new ArrayList<>();
    private final LongConsumer mark = this::mark;
    private boolean known;

    // Written last, so that whoever reads the present epoch here sees all the rest.
    private volatile long builtAt = -1;

    ReachedRows(Storage storage, Table table, ComponentInfo link, ComponentInfo wanted, boolean atSource) {
        this.storage = storage;
        this.table = table;
        this.link = link;
        this.wanted = wanted;
        this.atSource = atSource;
    }

    /** Returns the rows, or null if so many entities have the component that testing each row is cheaper. */
    @Nullable
    BitSet get() {
        if (builtAt != storage.epoch().count()) {
            build();
        }
        return known ? rows : null;
    }

    private synchronized void build() {
        if (builtAt == storage.epoch().count()) {
            return;
        }
        PairsByEnd index = link.pairsByEnd();
        rows.clear();
        known = index != null && findHolders() <= table.size() / ROWS_PER_HOLDER;
        for (int i = 0; index != null && known && i < holders.size(); i++) {
            Table holder = holders.get(i);
            for (int row = 0; row < holder.size(); row++) {
                index.forEachAt(holder.entities()[row], atSource, mark);
            }
        }
        builtAt = storage.epoch().count();
    }

    private long findHolders() {
        holders.clear();
        if (wanted.isSparse()) {
            for (Realm realm : Realm.values()) {
                holders.add(wanted.sparseSet(realm).dense());
            }
        } else {
            for (Table active : storage.tables().active()) {
                if (active.column(wanted) != null) {
                    holders.add(active);
                }
            }
        }
        long count = 0;
        for (int i = 0; i < holders.size(); i++) {
            count += holders.get(i).size();
        }
        return count;
    }

    private void mark(long pair) {
        long location = storage.locate(pair);
        if (Location.table(location) == table.id()) {
            rows.set(Location.row(location));
        }
    }
}
