package dev.covey.ecs.internal.contents;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.contents.EntityValues.Value;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.platform.Lexicographic;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.save.Difference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two saves that were read without their game. Values come first, in query order. Row order, stamps and the
 * like come last, because they mostly follow from a different value and would hide it.
 */
public final class SaveComparison {
    private static final String ABSENT = "absent";

    private final SavedWorld left;
    private final SavedWorld right;
    private final int limit;
    private final List<Difference> values = new ArrayList<>();

    // What only follows from a different value, and would hide it if it came first.
    private final List<Difference> bookkeeping = new ArrayList<>();

    public SaveComparison(SavedWorld left, SavedWorld right, int limit) {
        this.left = left;
        this.right = right;
        this.limit = limit;
    }

    public List<Difference> run() {
        WorldImage one = left.image();
        WorldImage other = right.image();
        note(values, Entity.NONE, "tick", "", one.tick, other.tick);
        compareEntities(new EntityValues(one), new EntityValues(other));
        forEachName(one.cells, other.cells, this::compareCells);
        forEachName(one.queues, other.queues, this::compareQueues);
        note(bookkeeping, Entity.NONE, "startup has run", "", one.started, other.started);
        compareLists("free slots", freeSlots(one.slots), freeSlots(other.slots));
        compareLists("row order", rowOrder(one), rowOrder(other));
        forEachName(
                left.siblingOrders(),
                right.siblingOrders(),
                (name, first, second) -> compareLists("order of " + name, slotList(first), slotList(second)));
        forEachName(one.clocks, other.clocks, this::compareClocks);
        note(bookkeeping, Entity.NONE, "removed resources", "", one.emptiedCells, other.emptiedCells);
        return Stream.concat(values.stream(), bookkeeping.stream()).limit(limit).toList();
    }

    private void compareEntities(EntityValues one, EntityValues other) {
        PrimitiveIterator.OfLong keys = one.entities().iterator();
        while (values.size() < limit && keys.hasNext()) {
            long key = keys.nextLong();
            Entity entity = Entity.fromBits(key);
            if (other.isAlive(key)) {
                forEachName(
                        one.of(key),
                        other.of(key),
                        (name, first, second) -> compareValues(entity, name, first, second));
            } else {
                note(values, entity, "existence", "", "alive", "dead");
            }
        }
        other.entities()
                .filter(key -> !one.isAlive(key))
                .limit(limit)
                .forEach(key -> note(values, Entity.fromBits(key), "existence", "", "dead", "alive"));
    }

    private void compareCells(String name, @Nullable ColumnImage first, @Nullable ColumnImage second) {
        int rows = Math.max(rowsOf(first), rowsOf(second));
        for (int row = 0; row < rows; row++) {
            String label = rows == 1 ? name : name + "[" + row + "]";
            compareValues(Entity.NONE, label, valueAt(first, row), valueAt(second, row));
        }
    }

    private void compareClocks(String name, @Nullable ClockImage first, @Nullable ClockImage second) {
        note(bookkeeping, Entity.NONE, name, "", cursors(first), cursors(second));
        note(bookkeeping, Entity.NONE, name, "deferred changes", deferred(first), deferred(second));
    }

    private void compareValues(Entity entity, String type, @Nullable Value first, @Nullable Value second) {
        if (first == null || second == null) {
            note(values, entity, type, "", presence(first), presence(second));
            return;
        }
        boolean secret =
                first.column().type().is(Trait.SECRET) || second.column().type().is(Trait.SECRET);
        if (!haveSamePrimitives(first, second)) {
            forEachName(fieldTexts(first), fieldTexts(second), (field, one, other) -> {
                if (!Objects.equals(one, other) && values.size() < limit) {
                    values.add(new Difference(entity, type, field, shown(one, secret), shown(other, secret)));
                }
            });
        }
        if (first.column().added != null || first.column().changed != null) {
            note(bookkeeping, entity, type, "change stamps", first.stamps(), second.stamps());
        }
    }

    private void compareQueues(String name, @Nullable QueueImage first, @Nullable QueueImage second) {
        String type = "messages " + name;
        compareLists(type, messages(first), messages(second));
        if (first != null && second != null) {
            note(bookkeeping, Entity.NONE, type, "readers", readers(first), readers(second));
        } else {
            note(bookkeeping, Entity.NONE, type, "readers", presence(first), presence(second));
        }
    }

    private void compareLists(String type, List<?> first, List<?> second) {
        int at = Lexicographic.mismatch(first.toArray(), second.toArray());
        if (at >= 0) {
            note(bookkeeping, Entity.NONE, type + "[" + at + "]", "", elementAt(first, at), elementAt(second, at));
        }
    }

    private void note(List<Difference> list, Entity entity, String type, String field, Object first, Object second) {
        if (list.size() < limit && !first.equals(second)) {
            list.add(new Difference(entity, type, field, first.toString(), second.toString()));
        }
    }

    // Spares rendering text for the great majority of rows.
    private static boolean haveSamePrimitives(Value first, Value second) {
        List<Field> fields = first.column().type().columns();
        return fields.equals(second.column().type().columns())
                && IntStream.range(0, fields.size())
                        .allMatch(i -> first.field(i).equals(second.field(i)));
    }

    private static Map<String, String> fieldTexts(Value value) {
        Map<String, String> texts = new LinkedHashMap<>();
        List<Field> fields = value.column().type().columns();
        for (int i = 0; i < fields.size(); i++) {
            texts.put(fields.get(i).name(), ValueText.plain(fields.get(i).type(), value.field(i)));
        }
        return texts;
    }

    private static String shown(@Nullable String text, boolean secret) {
        if (text == null) {
            return ABSENT;
        }
        return secret ? "secret" : text;
    }

    private static String presence(@Nullable Object part) {
        return part == null ? ABSENT : "present";
    }

    private static Object elementAt(List<?> list, int index) {
        return index < list.size() ? list.get(index) : ABSENT;
    }

    private static int rowsOf(@Nullable ColumnImage cell) {
        return cell == null ? 0 : cell.rows;
    }

    private static @Nullable Value valueAt(@Nullable ColumnImage cell, int row) {
        return cell != null && row < cell.rows ? new Value(cell, row) : null;
    }

    private static Object cursors(@Nullable ClockImage clock) {
        return clock == null ? ABSENT : clock.cursors();
    }

    private static Map<String, List<Entity>> deferred(@Nullable ClockImage clock) {
        Map<String, List<Entity>> entities = new TreeMap<>();
        if (clock != null) {
            clock.deferred()
                    .forEach((cursor, keys) -> entities.put(
                            cursor,
                            Arrays.stream(keys).mapToObj(Entity::fromBits).toList()));
        }
        return entities;
    }

    private static String readers(QueueImage queue) {
        return queue.readers() + " older=" + queue.older();
    }

    private static List<String> messages(@Nullable QueueImage queue) {
        return queue == null
                ? List.of()
                : queue.messages().stream().map(queue.handle().type()::describe).toList();
    }

    private static List<Object> freeSlots(Slots slots) {
        Stream<Object> header = Stream.of(slots.isFifo() ? "FIFO" : "LIFO", slots.indexSpace() + " slots");
        return Stream.concat(
                        header,
                        IntStream.range(0, slots.freeCount())
                                .mapToObj(i -> Entity.fromBits(slots.key(slots.freeIndex(i)))))
                .toList();
    }

    private static List<Entity> rowOrder(WorldImage image) {
        return image.allTables()
                .flatMap(table -> IntStream.range(0, table.rows()).mapToObj(row -> Entity.fromBits(table.entity(row))))
                .toList();
    }

    private static List<Integer> slotList(int @Nullable [] slots) {
        return slots == null ? List.of() : Arrays.stream(slots).boxed().toList();
    }

    private static <V> void forEachName(Map<String, V> first, Map<String, V> second, Pairing<V> action) {
        Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .forEach(name -> action.accept(name, first.get(name), second.get(name)));
    }

    private interface Pairing<V> {
        void accept(String name, @Nullable V first, @Nullable V second);
    }
}
