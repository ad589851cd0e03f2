package dev.covey.ecs.internal.format;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.KeysImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.agrona.collections.LongArrayList;

/** Sorts an image's entities into tables anew, after components were dropped, renamed, or made sparse or dense. */
final class Regrouper {
    private final Map<List<String>, Group> tables = new HashMap<>();
    private final Map<List<String>, Group> sparseSets = new HashMap<>();

    private Regrouper() {}

    static void regroup(WorldImage image) {
        Map<Long, SortedMap<String, Value>> entities = new LinkedHashMap<>();
        image.allTables().forEach(table -> {
            for (int row = 0; row < table.rows(); row++) {
                SortedMap<String, Value> values =
                        entities.computeIfAbsent(table.entity(row), unused -> new TreeMap<>());
                for (ColumnImage column : table.columns()) {
                    if (values.put(column.name, new Value(column, row)) != null) {
                        throw new FormatException("entity " + Keys.text(table.entity(row)) + " would have "
                                + column.name + " twice after migration");
                    }
                }
            }
        });
        Regrouper regrouper = new Regrouper();
        entities.forEach(regrouper::place);
        replace(image.tables, regrouper.tables);
        replace(image.sparseSets, regrouper.sparseSets);
    }

    private void place(long entity, SortedMap<String, Value> values) {
        Map<Boolean, List<Value>> bySparse = values.values().stream()
                .collect(
                        Collectors.partitioningBy(value -> value.column().type().is(Trait.SPARSE)));
        add(tables, entity, bySparse.getOrDefault(false, List.of()));
        bySparse.getOrDefault(true, List.of()).forEach(value -> add(sparseSets, entity, List.of(value)));
    }

    private static void add(Map<List<String>, Group> groups, long entity, List<Value> values) {
        Group group = groups.computeIfAbsent(
                values.stream().map(value -> value.column().name).toList(),
                unused -> new Group(new LongArrayList(), new ArrayList<>()));
        group.entities().addLong(entity);
        group.rows().add(values);
    }

    private static void replace(List<TableImage> tables, Map<List<String>, Group> groups) {
        tables.clear();
        groups.values().stream().map(Group::toTable).sorted(TableImage.ORDER).forEach(tables::add);
    }

    private record Value(ColumnImage column, int row) {}

    private record Group(LongArrayList entities, List<List<Value>> rows) {
        TableImage toTable() {
            return new TableImage(
                    new KeysImage(entities.toLongArray()),
                    IntStream.range(0, rows.get(0).size())
                            .mapToObj(this::gather)
                            .toList());
        }

        private ColumnImage gather(int index) {
            ColumnImage first = rows.get(0).get(index).column();
            ColumnImage gathered = new ColumnImage(first.name, first.binding, rows.size());
            int[] added = new int[rows.size()];
            int[] changed = new int[rows.size()];
            for (int row = 0; row < rows.size(); row++) {
                Value value = rows.get(row).get(index);
                ColumnImage source = value.column();
                for (int array = 0; array < gathered.arrays.length; array++) {
                    System.arraycopy(source.arrays[array], value.row(), gathered.arrays[array], row, 1);
                }
                added[row] = source.added == null ? 0 : source.added[value.row()];
                changed[row] = source.changed == null ? 0 : source.changed[value.row()];
            }
            gathered.added = added;
            gathered.changed = changed;
            return gathered;
        }
    }
}
