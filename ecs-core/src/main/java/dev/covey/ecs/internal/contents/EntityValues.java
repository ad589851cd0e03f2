package dev.covey.ecs.internal.contents;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.storage.ColumnArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.agrona.collections.Long2LongHashMap;

/** Finds each entity's components in an image. */
final class EntityValues {
    private final WorldImage image;
    private final int[] tableOf;
    private final int[] rowOf;
    private final List<Long2LongHashMap> sparseRows = new ArrayList<>();

    EntityValues(WorldImage image) {
        this.image = image;
        tableOf = new int[image.slots.indexSpace()];
        rowOf = new int[tableOf.length];
        for (int index = 0; index < image.tables.size(); index++) {
            TableImage table = image.tables.get(index);
            for (int row = 0; row < table.rows(); row++) {
                tableOf[Keys.index(table.entity(row))] = index;
                rowOf[Keys.index(table.entity(row))] = row;
            }
        }
        for (TableImage set : image.sparseSets) {
            Long2LongHashMap rows = new Long2LongHashMap(-1);
            IntStream.range(0, set.rows()).forEach(row -> rows.put(set.entity(row), row));
            sparseRows.add(rows);
        }
    }

    /** Returns the entities in query order. */
    LongStream entities() {
        return image.tables.stream()
                .flatMapToLong(table -> IntStream.range(0, table.rows()).mapToLong(table::entity));
    }

    boolean isAlive(long entity) {
        return image.slots.isLive(entity);
    }

    /** Returns a live entity's components by name. */
    SortedMap<String, Value> of(long entity) {
        SortedMap<String, Value> values = new TreeMap<>();
        int slot = Keys.index(entity);
        image.tables
                .get(tableOf[slot])
                .columns()
                .forEach(column -> values.put(column.name, new Value(column, rowOf[slot])));
        for (int set = 0; set < sparseRows.size(); set++) {
            ColumnImage column = image.sparseSets.get(set).columns().get(0);
            int row = (int) sparseRows.get(set).get(entity);
            if (row >= 0) {
                values.put(column.name, new Value(column, row));
            }
        }
        return values;
    }

    /** One row of one column. */
    record Value(ColumnImage column, int row) {
        Object field(int index) {
            return ColumnArrays.get(column.type().columns().get(index).type(), column.arrays[index], row);
        }

        /** Returns which watchers have yet to see the row's addition and its last change. */
        String stamps() {
            return "added=" + (column.added == null ? 0 : column.added[row]) + " changed="
                    + (column.changed == null ? 0 : column.changed[row]);
        }
    }
}
