package dev.covey.ecs.internal.transform;

import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.QuerySpec;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Writes the simulation's global transforms. What it has yet to do is held by change cursors alone, which are simulated state, so it
 * needs no help after a restore or a rewind.
 */
public final class Propagation {
    private final Nodes nodes;
    private final Storage storage;
    private final MovedNodes moved;
    private final SubtreeOrder order;
    private final float[] parent;
    private final float[] local;
    private final float[] placed;
    private final LongConsumer add;
    private final LongConsumer place = this::place;

    /** Takes the name under which its cursors are saved. */
    public Propagation(Nodes nodes, String name) {
        this.nodes = nodes;
        storage = nodes.storage;
        moved = new MovedNodes(nodes, name, Phase.SIMULATION);
        order = new SubtreeOrder(nodes, false);
        add = order::add;
        parent = FloatRows.newArray(nodes.global);
        local = FloatRows.newArray(nodes.local);
        placed = FloatRows.newArray(nodes.global);
    }

    public void run() {
        preview();
        moved.markSeen();
    }

    /**
     * Places what has moved, and leaves it for the next run too. A rewind repeats what was written between ticks, under parents that may
     * then be elsewhere, so those values must not count as final.
     */
    public void preview() {
        moved.forEach(add);
        order.drain(place);
    }

    /** Places every node again if a migration may have rewritten values, as that counts as no change. */
    public void afterLoad(Predicate<DataType<?>> migrated) {
        if (Stream.of(nodes.local, nodes.global, nodes.parents.component())
                .anyMatch(component -> migrated.test(component.type()))) {
            QueryState all = nodes.query(QuerySpec.ANY, "", Phase.SIMULATION);
            MovedNodes.forEachMatch(all, add);
            order.drain(place);
        }
    }

    private void place(long entity) {
        long location = storage.locate(entity);
        Table table = storage.tableAt(location);
        ColumnData globals = table.column(nodes.global);
        if (globals == null || !nodes.follows(table) || nodes.isPlacedByServer(table)) {
            return;
        }
        int row = Location.row(location);
        long above = storage.locate(nodes.parentAt(table, row));
        ColumnData parents = nodes.globalsAt(above);
        nodes.space.place(
                parents == null ? nodes.origin : FloatRows.read(parents, Location.row(above), parent),
                FloatRows.read(table.column(nodes.local), row, local),
                placed);
        FloatRows.write(globals, row, placed);
    }
}
