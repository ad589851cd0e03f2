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
import dev.covey.ecs.spi.QuerySpec;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have a space's global transform, disabled ones too. A node <i>follows</i> its parent if it has the local
 * transform as well, and otherwise stays where it is.
 *
 * <p>Losing a parent leaves no changed value behind. So it is recorded as a change of the global transform, which snapshots and
 * rewinds carry like any other.
 */
public final class Nodes {
    final Mutator mutator;
    final Storage storage;
    final Space space;
    final ComponentInfo local;
    final ComponentInfo global;
    final Relation parents;
    final float[] origin;

    /** Takes the types of the two transforms. The global one's default is the world's origin. */
    public Nodes(Mutator mutator, Space space, Class<?> localType, Class<?> globalType) {
        this.mutator = mutator;
        this.space = space;
        storage = mutator.storage();
        local = storage.components().of(localType);
        global = storage.components().of(globalType);
        parents = mutator.relations().of(storage.components().of(ChildOf.class));
        origin = FloatRows.fromRecord(global, global.type().valueType().initialValue(), FloatRows.newArray(global));
        mutator.addHook(Hooks.Moment.REMOVE, parents.component(), (child, link) -> markMoved(child));
        mutator.addHook(
                Hooks.Moment.REMOVE, global, (parent, place) -> parents.forEachSource(parent, true, this::markMoved));
    }

    /** Returns a query for the nodes that pass some filters. */
    QueryState query(QuerySpec filters, String name, Phase phase) {
        QuerySpec nodes = filters.term(global.type().javaClass(), false, false).term(Disabled.class, false, true);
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

    long parentAt(Table table, int row) {
        ColumnData links = table.column(parents.component());
        return links == null ? Keys.NONE : ((long[]) links.arrays()[0])[row];
    }

    private void markMoved(long entity) {
        long location = storage.locate(entity);
        ColumnData globals = globalsAt(location);
        if (globals != null) {
            globals.stamp(Location.row(location), false);
        }
    }
}
