package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.TableView;
import dev.covey.ecs.World;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongToIntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The parts of a running world or of a snapshot, by reference.
 */
record StateView(
        long tick,
        List<TableView> tables,
        List<TableView> pairs,
        List<TableView> sparseSets,
        List<ColumnView> cells,
        Function<Entity, List<Entity>> childrenOf)
        implements WorldView {
    @Override
    public List<Entity> children(Entity parent) {
        return childrenOf.apply(parent);
    }

    static WorldView of(Storage storage, long tick, World world) {
        List<TableView> tables = tables(storage, table -> !table.holdsPairs());
        List<TableView> pairs = tables(
                storage,
                table -> table.holdsPairs() && Stream.of(table.components()).anyMatch(ComponentInfo::isLink));
        List<TableView> sparseSets = Stream.of(storage.components().sparse())
                .flatMap(component -> Stream.of(Realm.values()).map(component::sparseSet))
                .filter(set -> set.dense().size() > 0)
                .map(set -> table(set.dense(), set::rowOf))
                .toList();
        List<ColumnView> cells = storage.cells().all().stream()
                .filter(Cell::isPresent)
                .map(cell -> column(cell.data(), cell.rows()))
                .toList();
        // Asking the world for children would make ChildOf a type in use, which a replay then lists.
        boolean hasTrees =
                storage.components().named(World.typeOf(ChildOf.class).name()) != null;
        return new StateView(
                tick, tables, pairs, sparseSets, cells, parent -> hasTrees ? world.children(parent) : List.of());
    }

    private static List<TableView> tables(Storage storage, Predicate<Table> wanted) {
        return storage.tables().sorted().stream()
                .filter(table -> table.size() > 0 && wanted.test(table))
                .map(table -> table(table, entity -> {
                    long location = storage.locate(entity);
                    return location != Location.NOWHERE && Location.table(location) == table.id()
                            ? Location.row(location)
                            : -1;
                }))
                .toList();
    }

    private static TableView table(Table table, LongToIntFunction likelyRow) {
        List<ColumnView> columns = Stream.of(table.columns())
                .map(column -> column(column, table.size()))
                .toList();
        return new RowsView(table.entities(), table.size(), columns, likelyRow);
    }

    private static ColumnView column(ColumnData data, int rows) {
        return new ArraysView(data.store().name(), data.store().handle(), data.arrays(), rows, data.column());
    }
}
