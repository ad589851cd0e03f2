package dev.covey.ecs.internal.transform;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.QuerySpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have a space's global transform, disabled ones too. A node <i>follows</i> its parent if it has the local
 * transform as well, and otherwise stays where it is.
 *
 * <p>Losing a parent leaves no changed value behind. So it is recorded as a change of the global transform, which snapshots and
 * rewinds carry like any other.
 */
public final class Nodes<L, G, D> {
    final Mutator mutator;
    final Storage storage;
    final Space<L, G, D> space;
    final ComponentInfo local;
    final ComponentInfo global;
    final Relation parents;
    final G origin;

    public Nodes(Mutator mutator, Space<L, G, D> space) {
        this.mutator = mutator;
        this.space = space;
        storage = mutator.storage();
        local = storage.components().of(space.local);
        global = storage.components().of(space.global);
        parents = mutator.relations().of(storage.components().of(ChildOf.class));
        origin = space.global.cast(global.type().valueType().initialValue());
        mutator.addHook(Hooks.Moment.REMOVE, parents.component(), (child, link) -> markMoved(child));
        mutator.addHook(
                Hooks.Moment.REMOVE, global, (parent, place) -> parents.forEachSource(parent, true, this::markMoved));
    }

    /** Returns a column with the type that its component is known to have. */
    @SuppressWarnings("unchecked")
    static <T> Column<T> typed(@Nullable ColumnData data) {
        return (Column<T>) Objects.requireNonNull(data).column();
    }

    /** Returns a query for the nodes that pass some filters. */
    QueryState query(QuerySpec filters, String name, Phase phase) {
        QuerySpec nodes = filters.term(space.global, false, false).term(Disabled.class, false, true);
        return new QueryState(storage, nodes, name, phase);
    }

    /** Returns the global transforms of the table at a location, or null if no node is there. */
    @Nullable
    ColumnData globalsAt(long location) {
        return location == Location.NOWHERE ? null : storage.tableAt(location).column(global);
    }

    boolean follows(Table table) {
        return table.column(local) != null && table.column(global) != null;
    }

    /** Returns whether this is a replica that is sent a table's global transforms. */
    boolean isPlacedByServer(Table table) {
        Authority authority = storage.authority();
        return authority != null && authority.reserves(table) && authority.dictates(global);
    }

    L localAt(Table table, int row) {
        return Nodes.<L>typed(table.column(local)).get(row);
    }

    long parentAt(Table table, int row) {
        ColumnData links = table.column(parents.component());
        return links == null ? Keys.NONE : ((long[]) links.arrays()[0])[row];
    }

    /** Writes a global transform if it differs, so that change filters see only what has moved. */
    void put(ColumnData globals, int row, G value) {
        Column<G> column = typed(globals);
        if (!Objects.equals(value, column.get(row))) {
            column.set(row, value);
            globals.stamp(row, false);
        }
    }

    private void markMoved(long entity) {
        long location = storage.locate(entity);
        ColumnData globals = globalsAt(location);
        if (globals != null) {
            globals.stamp(Location.row(location), false);
        }
    }
}
