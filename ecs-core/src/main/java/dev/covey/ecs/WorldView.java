package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongToIntFunction;
import java.util.stream.Stream;

/**
 * Reads a world or a snapshot of it without knowing its types, and without copying it. A view of a world is right until
 * that next changes, and a view of a snapshot until that is overwritten.
 *
 * @see Diagnostics#view()
 */
public final class WorldView {
    private final long tick;
    private final List<TableView> tables;
    private final List<TableView> sparseSets;
    private final List<ColumnView> cells;
    private final Function<Entity, List<Entity>> children;

    WorldView(
            long tick,
            List<TableView> tables,
            List<TableView> sparseSets,
            List<ColumnView> cells,
            Function<Entity, List<Entity>> children) {
        this.tick = tick;
        this.tables = tables;
        this.sparseSets = sparseSets;
        this.cells = cells;
        this.children = children;
    }

    static WorldView of(Engine engine) {
        Storage storage = engine.storage;
        List<TableView> tables = storage.tables().sorted().stream()
                .filter(table -> table.size() > 0)
                .map(table -> live(table, entity -> {
                    long location = storage.locate(entity);
                    return location != Location.NOWHERE && Location.table(location) == table.id()
                            ? Location.row(location)
                            : -1;
                }))
                .toList();
        List<TableView> sparseSets = Stream.of(storage.components().sparse())
                .flatMap(component -> Stream.of(Realm.values()).map(component::sparseSet))
                .distinct()
                .filter(set -> set.dense().size() > 0)
                .map(set -> live(set.dense(), set::rowOf))
                .toList();
        List<ColumnView> cells = storage.cells().all().stream()
                .filter(Cell::isPresent)
                .map(cell -> live(cell.data(), cell.rows()))
                .toList();
        // Asking the world for children would make ChildOf a type in use, which a replay then lists.
        boolean hasTrees =
                storage.components().named(World.typeOf(ChildOf.class).name()) != null;
        return new WorldView(
                engine.state.timeline().tick(),
                tables,
                sparseSets,
                cells,
                parent -> hasTrees ? engine.world.children(parent) : List.of());
    }

    /** Returns how many ticks had run. */
    public long tick() {
        return tick;
    }

    /** Returns the tables that have entities, in query order. Each entity is in exactly one. */
    public List<TableView> tables() {
        return tables;
    }

    /** Returns the sparse sets that have entities, each as a table of one column. A snapshot has no transient ones. */
    public List<TableView> sparseSets() {
        return sparseSets;
    }

    /** Returns what belongs to no entity, by name: resources, states, locals, and inputs with a row per player. */
    public List<ColumnView> cells() {
        return cells;
    }

    /** Returns an entity's children in order. */
    public List<Entity> children(Entity parent) {
        return children.apply(parent);
    }

    private static TableView live(Table table, LongToIntFunction likelyRow) {
        List<ColumnView> columns = Stream.of(table.columns())
                .map(column -> live(column, table.size()))
                .toList();
        return new TableView(table.entities(), table.size(), columns, likelyRow);
    }

    private static ColumnView live(ColumnData data, int rows) {
        return new ColumnView(data.store().name(), data.store().binding(), data.arrays(), rows, data.column());
    }
}
