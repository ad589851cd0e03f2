package dev.covey.ecs.internal.query;

import dev.covey.ecs.LinkSource;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.QuerySpec;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way from a query's row to a component of another entity: a pair's source, a link's target, or the nearest ancestor that has it.
 * The end of the way is a <i>place</i>: a table's id, or a sparse set's realm, above a row. Any thread may follow it.
 */
public final class LinkRoute {
    static final long NO_PLACE = -1;

    private static final Realm[] REALMS = Realm.values();

    private final Storage storage;
    private final ComponentInfo wanted;
    // The first step, which is in the row itself.
    private final ComponentInfo first;
    private final int firstArray;
    // A relationship of a pair's source, which is a second step.
    private final @Nullable ComponentInfo second;
    private final int secondArray;
    private final @Nullable NearestHolders ancestors;

    /** Resolves a way. With no {@code via}, it leads to a pair's source. */
    LinkRoute(Storage storage, ComponentInfo wanted, QuerySpec.@Nullable Via via, boolean fromPairs) {
        this.storage = storage;
        this.wanted = wanted;
        ComponentInfo link = via == null ? null : storage.components().of(via.link());
        boolean direct = link != null && (!fromPairs || link.isLink());
        first = link != null && direct ? link : storage.components().of(LinkSource.class);
        firstArray = first.type().entityColumn();
        second = direct ? null : link;
        secondArray = second == null ? 0 : second.type().entityColumn();
        ancestors = link != null && via != null && via.nearest() ? new NearestHolders(storage, link, wanted) : null;
    }

    /** Returns where a row's way ends, or {@link #NO_PLACE}. */
    long placeFor(Table table, int row) {
        ColumnData links = table.column(first);
        if (links == null) {
            return NO_PLACE;
        }
        long start = table.entities()[row];
        long entity = ((long[]) links.arrays()[firstArray])[row];
        if (second != null) {
            start = entity;
            entity = storage.reference(start, second, secondArray);
        }
        if (ancestors != null) {
            long holder = ancestors.from(entity);
            // Where links loop, the search can come back to its start, which is no ancestor of itself.
            entity = holder == start ? Keys.NONE : holder;
        }
        return placeOf(entity);
    }

    ColumnData columnAt(long place) {
        int holder = (int) (place >>> Integer.SIZE);
        return wanted.isSparse()
                ? wanted.sparseSet(REALMS[holder]).data()
                : Objects.requireNonNull(storage.tables().get(holder).column(wanted));
    }

    /** Returns false if it is certain that no row of a table leads anywhere. */
    boolean mayLeadFrom(Table table) {
        return table.column(first) != null;
    }

    /** Returns the short cut to a table's rows that lead somewhere, if the way is to one end of their pair. */
    @Nullable
    ReachedRows shortCutIn(Table table) {
        if (!table.holdsPairs() || second != null) {
            return null;
        }
        ComponentInfo link = Stream.of(table.components())
                .filter(ComponentInfo::isLink)
                .findFirst()
                .orElseThrow();
        return new ReachedRows(storage, table, link, wanted, first != link);
    }

    private long placeOf(long entity) {
        if (wanted.isSparse()) {
            int row = wanted.sparseSet(Realm.of(entity)).find(entity);
            return row < 0 ? NO_PLACE : place(Realm.of(entity).ordinal(), row);
        }
        long location = storage.locate(entity);
        return location == Location.NOWHERE || wanted.columnIn(Location.table(location)) == null
                ? NO_PLACE
                : place(Location.table(location), Location.row(location));
    }

    private static long place(int holder, int row) {
        return (long) holder << Integer.SIZE | row;
    }
}
