package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.KeysImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntHashSet;

/**
 * Sorts columns into tables and sparse sets anew, after components were dropped, renamed, or made sparse or dense. Entities keep
 * their order, and all that it allocates beyond the new columns is two numbers a slot.
 */
final class Regrouper {
    private final List<TableImage> order;
    private final List<Part> parts;
    private final Problems problems;
    private final int[] groupOfSlot;
    private final int[] rowOfSlot;
    private final List<Group> groups = new ArrayList<>();
    private final Map<List<String>, Integer> groupNumbers = new HashMap<>();

    private Regrouper(WorldImage saved, List<Part> parts, Problems problems) {
        order = saved.tables;
        this.parts = parts;
        this.problems = problems;
        groupOfSlot = new int[saved.slots.indexSpace()];
        rowOfSlot = new int[groupOfSlot.length];
        numberOf(new TreeMap<>());
    }

    /** Gives an image all the entities of a saved one, with the components in the parts. */
    static void regroup(WorldImage saved, List<Part> parts, WorldImage image, Problems problems) {
        Regrouper regrouper = new Regrouper(saved, parts, problems);
        image.tables.addAll(regrouper.tables());
        parts.stream()
                .filter(Part::sparse)
                .collect(Collectors.groupingBy(part -> part.column().name, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(regrouper::sparseSet)
                .filter(set -> set.rows() > 0)
                .forEach(image.sparseSets::add);
    }

    private List<TableImage> tables() {
        // The whole columns of one table move its entities together, so that the work is per row and not per value.
        Map<Object, List<Part>> moves = new LinkedHashMap<>();
        for (Part part : parts) {
            if (!part.sparse()) {
                moves.computeIfAbsent(
                                part.absent().isEmpty() ? part.source().entities() : part.column(),
                                unused -> new ArrayList<>())
                        .add(part);
            }
        }
        moves.values().forEach(this::move);
        forEachEntity(entity -> rowOfSlot[Keys.index(entity)] = groupOf(entity).rows++);
        groups.forEach(Group::allocate);
        forEachEntity(entity -> groupOf(entity).keys[rowOfSlot[Keys.index(entity)]] = entity);
        parts.stream().filter(part -> !part.sparse()).forEach(this::copy);
        return groups.stream()
                .filter(group -> group.rows > 0)
                .map(group -> new TableImage(new KeysImage(group.keys), List.copyOf(group.columns.values())))
                .sorted(TableImage.ORDER)
                .toList();
    }

    private void move(List<Part> together) {
        Int2IntHashMap targets = new Int2IntHashMap(-1);
        Part first = together.get(0);
        first.rows().forEach(row -> {
            long entity = first.source().entity(row);
            int slot = Keys.index(entity);
            if (!targets.containsKey(groupOfSlot[slot])) {
                SortedMap<String, TypeHandle<Object>> types = new TreeMap<>(groupOf(entity).types);
                for (Part part : together) {
                    if (types.put(part.column().name, part.column().handle) != null) {
                        reportTwice(entity, part);
                    }
                }
                targets.put(groupOfSlot[slot], numberOf(types));
            }
            groupOfSlot[slot] = targets.get(groupOfSlot[slot]);
        });
    }

    private int numberOf(SortedMap<String, TypeHandle<Object>> types) {
        return groupNumbers.computeIfAbsent(List.copyOf(types.keySet()), unused -> {
            groups.add(new Group(types));
            return groups.size() - 1;
        });
    }

    // In runs of rows that stay together, which is most often all of them.
    private void copy(Part part) {
        TableImage source = part.source();
        if (part.column().arrays.length == 0 && part.column().added == null && part.column().changed == null) {
            return;
        }
        for (int row = part.absent().nextClearBit(0), end;
                row < source.rows();
                row = part.absent().nextClearBit(end)) {
            int slot = Keys.index(source.entity(row));
            end = row + 1;
            while (end < source.rows() && !part.absent().get(end) && follows(source.entity(end), slot, end - row)) {
                end++;
            }
            ColumnImage target =
                    Objects.requireNonNull(groupOf(source.entity(row)).columns.get(part.column().name));
            copyRows(part.column(), row, target, rowOfSlot[slot], end - row);
        }
    }

    private boolean follows(long entity, int firstSlot, int distance) {
        int slot = Keys.index(entity);
        return groupOfSlot[slot] == groupOfSlot[firstSlot] && rowOfSlot[slot] == rowOfSlot[firstSlot] + distance;
    }

    private TableImage sparseSet(List<Part> ofOneType) {
        long[] keys = ofOneType.stream()
                .flatMapToLong(part -> part.rows().mapToLong(part.source()::entity))
                .toArray();
        ColumnImage first = ofOneType.get(0).column();
        ColumnImage column = new ColumnImage(first.name, first.handle, keys.length);
        IntHashSet seen = new IntHashSet();
        int next = 0;
        for (Part part : ofOneType) {
            for (int row : part.rows().toArray()) {
                if (ofOneType.size() > 1 && !seen.add(Keys.index(keys[next]))) {
                    reportTwice(keys[next], part);
                }
                copyRows(part.column(), row, column, next++, 1);
            }
        }
        return new TableImage(new KeysImage(keys), List.of(column));
    }

    private static void copyRows(ColumnImage from, int row, ColumnImage to, int targetRow, int count) {
        for (int array = 0; array < to.arrays.length; array++) {
            System.arraycopy(from.arrays[array], row, to.arrays[array], targetRow, count);
        }
        if (from.added != null) {
            to.added = to.added == null ? new int[to.rows] : to.added;
            System.arraycopy(from.added, row, to.added, targetRow, count);
        }
        if (from.changed != null) {
            to.changed = to.changed == null ? new int[to.rows] : to.changed;
            System.arraycopy(from.changed, row, to.changed, targetRow, count);
        }
    }

    private void forEachEntity(LongConsumer action) {
        order.forEach(
                table -> Arrays.stream(table.entities().keys(), 0, table.rows()).forEach(action));
    }

    private Group groupOf(long entity) {
        return groups.get(groupOfSlot[Keys.index(entity)]);
    }

    private void reportTwice(long entity, Part part) {
        problems.add("entity " + Keys.text(entity) + " would have " + part.column().name + " twice after migration");
    }

    /**
     * A converted column, row for row beside the saved table that it came from.
     *
     * @param absent the rows that have no value
     */
    record Part(TableImage source, ColumnImage column, BitSet absent, boolean sparse) {
        IntStream rows() {
            return IntStream.range(0, source.rows()).filter(row -> !absent.get(row));
        }
    }

    /** The entities that have one set of dense components. */
    private static final class Group {
        private final SortedMap<String, TypeHandle<Object>> types;
        private final SortedMap<String, ColumnImage> columns = new TreeMap<>();
        private long[] keys = new long[0];
        private int rows;

        Group(SortedMap<String, TypeHandle<Object>> types) {
            this.types = types;
        }

        void allocate() {
            if (rows > 0) {
                keys = new long[rows];
                types.forEach((name, handle) -> columns.put(name, new ColumnImage(name, handle, rows)));
            }
        }
    }
}
