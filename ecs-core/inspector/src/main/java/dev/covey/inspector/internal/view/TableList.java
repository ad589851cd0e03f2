package dev.covey.inspector.internal.view;

import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sizes of a world's tables and sparse sets at one moment, in pages with the largest first. */
public final class TableList {
    private static final int PAGE_SIZE = 40;
    private static final int MAX_COLUMNS = 32;
    private static final int OWN_BYTES_PER_TABLE = 80;
    private static final int OWN_BYTES_PER_COLUMN = 28;

    private final List<Sized> all;

    public TableList(WorldView world) {
        all = Stream.of(
                        world.tables().stream().map(table -> Sized.of(table, Holds.ENTITIES)),
                        world.sparseSets().stream().map(set -> Sized.of(set, Holds.SPARSE_SET)),
                        world.pairs().stream().map(pairs -> Sized.of(pairs, Holds.PAIRS)))
                .flatMap(Function.identity())
                .toList();
    }

    public Page page(int offset) {
        return new Page(
                all.size(),
                PAGE_SIZE,
                all.stream().mapToLong(Sized::bytes).sum(),
                all.stream()
                        .sorted(Comparator.comparingLong(Sized::bytes).reversed())
                        .skip(offset)
                        .limit(PAGE_SIZE)
                        .map(TableList::describe)
                        .toList());
    }

    long ownBytes() {
        return all.stream()
                .mapToLong(table -> OWN_BYTES_PER_TABLE + (long) table.shares().size() * OWN_BYTES_PER_COLUMN)
                .sum();
    }

    private static Table describe(Sized table) {
        List<Column> columns = table.shares().stream()
                .limit(MAX_COLUMNS)
                .map(share -> new Column(share.name(), Labels.of(share.name()), share.bytes()))
                .toList();
        return new Table(
                table.holds(),
                table.entities(),
                table.capacity(),
                table.bytes(),
                columns,
                table.shares().size() - columns.size());
    }

    /** What the rows of a table are. */
    public enum Holds {
        ENTITIES,
        SPARSE_SET,
        PAIRS
    }

    public record Page(int total, int pageSize, long bytes, List<Table> tables) {}

    public record Table(Holds holds, int entities, int capacity, long bytes, List<Column> columns, int leftOut) {}

    public record Column(String name, String label, long bytes) {}

    private record Sized(Holds holds, int entities, int capacity, long bytes, List<Share> shares) {
        static Sized of(TableView table, Holds holds) {
            List<Share> shares = table.columns().stream()
                    .map(column -> new Share(column.name(), column.bytes()))
                    .toList();
            return new Sized(holds, table.size(), table.capacity(), table.bytes(), shares);
        }
    }

    private record Share(String name, long bytes) {}
}
