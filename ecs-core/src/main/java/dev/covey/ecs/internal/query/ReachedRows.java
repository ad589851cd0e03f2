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
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of a table of pairs have some component at one end, found from the entities that have it. So skipping the pairs of a few
 * disabled entities costs only those. It holds while the same pairs and holders are in their tables. Several threads may ask at once.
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
    // The versions of the index, of the table of pairs and of the holders' tables, now and when the rows were found.
    private LongArrayList versions = new LongArrayList();
    private LongArrayList versionsFound = new LongArrayList();
    private long edition;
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

    /** Returns a number that grows whenever the table's rows or the answer of {@link #get} may have changed. Call that first. */
    long edition() {
        return edition;
    }

    private synchronized void build() {
        if (builtAt == storage.epoch().count()) {
            return;
        }
        PairsByEnd index = link.pairsByEnd();
        known = index != null && findHolders() <= table.size() / ROWS_PER_HOLDER;
        if (index != null && known && noteVersions(index)) {
            findRows(index);
        }
        builtAt = storage.epoch().count();
    }

    /** Returns whether they differ from those that the rows were found with. */
    private boolean noteVersions(PairsByEnd index) {
        versions.clear();
        versions.addLong(index.changes());
        versions.addLong(table.version().get());
        for (int i = 0; i < holders.size(); i++) {
            versions.addLong(holders.get(i).version().get());
        }
        if (versions.equals(versionsFound)) {
            return false;
        }
        LongArrayList spare = versionsFound;
        versionsFound = versions;
        versions = spare;
        return true;
    }

    private void findRows(PairsByEnd index) {
        edition++;
        rows.clear();
        for (int i = 0; i < holders.size(); i++) {
            Table holder = holders.get(i);
            for (int row = 0; row < holder.size(); row++) {
                index.forEachAt(holder.entities()[row], atSource, mark);
            }
        }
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
