package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.format.SavedWorld.Requirement;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the body of a save, in the order in which {@link ImageReader} reads it.
 *
 * <p>The same state gives the same bytes, whatever presentation did and on any JVM. So everything is sorted by name,
 * and change stamps are not written as they are, since presentation advances their clock too. All that the simulation
 * can tell from a stamp is which of its systems have yet to see it. That is the stamp's <i>rank</i> among those
 * systems' places, and the rank is what is written.
 */
public final class ImageWriter {
    private final SavedWorld saved;
    private final WorldImage image;
    private final ByteWriter out;
    private final List<String> componentNames = new ArrayList<>();

    private ImageWriter(SavedWorld saved, ByteWriter out) {
        this.saved = saved;
        this.image = saved.image();
        this.out = out;
    }

    public static ByteWriter bodyOf(WorldImage image) {
        return bodyOf(SavedWorld.of(image));
    }

    public static ByteWriter bodyOf(SavedWorld saved) {
        WorldImage image = saved.image();
        long estimate = 4096
                + 6L * image.slots.indexSpace()
                + image.allTables()
                        .flatMap(table -> table.columns().stream())
                        .mapToLong(column -> (long) column.rows
                                * column.type().columns().stream()
                                        .map(Field::type)
                                        .mapToInt(ColumnArrays::bytesPerRow)
                                        .sum())
                        .sum();
        return new ImageWriter(saved, new ByteWriter((int) Math.min(estimate, 1 << 30))).writeAll();
    }

    public static ByteWriter write(WorldImage image, ByteWriter out) {
        return new ImageWriter(SavedWorld.of(image), out).writeAll();
    }

    private ByteWriter writeAll() {
        out.writeUnsigned(image.tick);
        out.writeUnsigned(ImageReader.EXTENDED | (image.started ? 1 : 0));
        out.writeUnsigned(image.gameVersion);
        writeClocks();
        writeComponentTypes();
        writeTables(image.tables);
        writeSlots();
        writeTables(image.sparseSets);
        out.writeUnsigned(saved.siblingOrders().size());
        saved.siblingOrders().forEach(this::writeRelation);
        out.writeUnsigned(image.cells.size());
        image.cells.values().forEach(this::writeCell);
        out.writeUnsigned(image.emptiedCells.size());
        image.emptiedCells.forEach(out::writeString);
        out.writeUnsigned(image.queues.size());
        image.queues.values().forEach(this::writeQueue);
        watchedClocks().forEach(this::writeDeferred);
        writeInbox();
        Set<Requirement> unmet = Objects.requireNonNull(saved.unmetRequirements());
        out.writeUnsigned(unmet.size());
        for (Requirement requirement : unmet) {
            out.writeString(requirement.holder());
            out.writeString(requirement.required());
        }
        writeAttachments();
        return out;
    }

    // A body with none ends before their count.
    private void writeAttachments() {
        if (!image.attachments.isEmpty()) {
            out.writeUnsigned(image.attachments.size());
            new TreeMap<>(image.attachments).forEach((name, bytes) -> {
                out.writeString(name);
                out.writeBytes(bytes);
            });
        }
    }

    private List<String> watchedClocks() {
        return image.clocks.keySet().stream()
                .filter(key -> positions(key).length > 0)
                .toList();
    }

    private void writeDeferred(String key) {
        ClockImage clock = Objects.requireNonNull(image.clocks.get(key));
        for (String cursor : clock.cursors().keySet()) {
            long[] entities = clock.deferred().getOrDefault(cursor, new long[0]);
            out.writeUnsigned(entities.length);
            if (entities.length > 0) {
                ArrayCodec.writeKeys(entities, entities.length, out);
            }
        }
    }

    // A type's entry follows its first mention.
    private void writeInbox() {
        Map<List<Object>, Integer> numbers = new HashMap<>();
        out.writeUnsigned(image.inbox.size());
        for (WaitingInput waiting : image.inbox) {
            DataType<Object> type = waiting.handle().type();
            out.writeUnsigned(waiting.player() + 1L);
            int next = numbers.size();
            int number = numbers.computeIfAbsent(List.of(Section.of(waiting), type.name()), unused -> next);
            out.writeUnsigned(number);
            if (number == next) {
                TypeEntries.write(type, out);
            }
            type.valueType().write(waiting.value(), out);
        }
    }

    private void writeClocks() {
        List<String> watched = watchedClocks();
        out.writeUnsigned(watched.size());
        for (String key : watched) {
            Map<String, Integer> cursors =
                    Objects.requireNonNull(image.clocks.get(key)).cursors();
            out.writeString(key);
            out.writeUnsigned(cursors.size());
            cursors.forEach((name, position) -> {
                out.writeString(name);
                out.writeUnsigned(ChangeClock.rank(positions(key), position));
            });
        }
    }

    private void writeComponentTypes() {
        Map<String, DataType<?>> types = new TreeMap<>();
        image.allTables().forEach(table -> table.columns().forEach(column -> types.put(column.name, column.type())));
        componentNames.addAll(types.keySet());
        out.writeUnsigned(types.size());
        types.values().forEach(type -> TypeEntries.write(type, out));
    }

    private void writeTables(List<TableImage> tables) {
        out.writeUnsigned(tables.size());
        for (TableImage table : tables) {
            out.writeUnsigned(table.rows());
            ArrayCodec.writeKeys(table.entities().keys(), table.rows(), out);
            out.writeUnsigned(table.columns().size());
            for (ColumnImage column : table.columns()) {
                out.writeUnsigned(Collections.binarySearch(componentNames, column.name));
                writeRows(column);
                writeRanks(ClockImage.Subject.ADDITIONS.key(column.name), column.added, column.rows);
                writeRanks(ClockImage.Subject.CHANGES.key(column.name), column.changed, column.rows);
            }
        }
    }

    // A slot that is in no table and not free is retired, so only the number of those is needed.
    private void writeSlots() {
        Slots slots = image.slots;
        out.writeBoolean(slots.isFifo());
        out.writeUnsigned(slots.freeCount());
        ArrayCodec.writeKeys(
                IntStream.range(0, slots.freeCount())
                        .map(slots::freeIndex)
                        .mapToLong(slots::key)
                        .toArray(),
                slots.freeCount(),
                out);
        int retired = slots.indexSpace() - slots.size() - slots.freeCount();
        out.writeUnsigned(retired);
        // A byte for each, so that a small file cannot claim a large world.
        for (int i = 0; i < retired; i++) {
            out.writeByte(0);
        }
    }

    private void writeRelation(String name, int[] sources) {
        out.writeString(name);
        out.writeUnsigned(sources.length);
        ArrayCodec.writeInts(sources, sources.length, out);
    }

    private void writeCell(ColumnImage cell) {
        TypeEntries.write(cell.type(), out);
        out.writeUnsigned(cell.rows);
        writeRows(cell);
        writeRanks(ClockImage.Subject.CELL.key(cell.name), cell.changed, cell.rows);
    }

    private void writeQueue(QueueImage queue) {
        TypeEntries.write(queue.handle().type(), out);
        out.writeUnsigned(queue.messages().size());
        queue.messages().forEach(message -> queue.handle().type().valueType().write(message, out));
        out.writeUnsigned(queue.older());
        out.writeUnsigned(queue.readers().size());
        queue.readers().forEach((name, place) -> {
            out.writeString(name);
            out.writeUnsigned(place.position());
            out.writeUnsigned(place.missed());
        });
    }

    private void writeRows(ColumnImage column) {
        List<Field> fields = column.type().columns();
        for (int i = 0; i < fields.size(); i++) {
            ArrayCodec.write(fields.get(i).type(), column.arrays[i], column.rows, out);
        }
    }

    private void writeRanks(String clock, int @Nullable [] stamps, int rows) {
        int[] positions = positions(clock);
        if (positions.length > 0) {
            int[] ranks = new int[rows];
            Arrays.setAll(ranks, row -> ChangeClock.rank(positions, stamps == null ? 0 : stamps[row]));
            ArrayCodec.writeInts(ranks, rows, out);
        }
    }

    private int[] positions(String clock) {
        ClockImage known = image.clocks.get(clock);
        return known == null ? new int[0] : known.positions();
    }
}
