package dev.covey.inspector.internal.view;

import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One page of tables and sparse sets, the largest first. */
public final class TableList {
    private static final int PAGE_SIZE = 40;
    private static final int MAX_COLUMNS = 32;

    private TableList() {}

    public static Page page(WorldView world, int offset) {
        List<Sized> all = Stream.concat(
                        world.tables().stream().map(table -> new Sized(table, false, table.bytes())),
                        world.sparseSets().stream().map(set -> new Sized(set, true, set.bytes())))
                .sorted(Comparator.comparingLong(Sized::bytes).reversed())
                .toList();
        return new Page(
                all.size(),
                PAGE_SIZE,
                all.stream().mapToLong(Sized::bytes).sum(),
                all.stream()
                        .skip(offset)
                        .limit(PAGE_SIZE)
                        .map(TableList::describe)
                        .toList());
    }

    private static Table describe(Sized sized) {
        TableView table = sized.table();
        List<Column> columns = table.columns().stream()
                .limit(MAX_COLUMNS)
                .map(column -> new Column(column.name(), Labels.of(column.name()), column.bytes()))
                .toList();
        return new Table(
                sized.sparse(),
                table.size(),
                table.capacity(),
                sized.bytes(),
                columns,
                table.columns().size() - columns.size());
    }

    public record Page(int total, int pageSize, long bytes, List<Table> tables) {}

    public record Table(boolean sparse, int entities, int capacity, long bytes, List<Column> columns, int leftOut) {}

    public record Column(String name, String label, long bytes) {}

    private record Sized(TableView table, boolean sparse, long bytes) {}
}
