package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.command.SiblingLists;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Writes the body of a save. The same state gives the same bytes, whatever presentation did and on any JVM. */
public final class ImageWriter {
    private final WorldImage image;
    private final ByteWriter out;
    private final List<String> componentNames = new ArrayList<>();

    private ImageWriter(WorldImage image, ByteWriter out) {
        this.image = image;
        this.out = out;
    }

    public static ByteWriter bodyOf(WorldImage image) {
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
        return write(image, new ByteWriter((int) Math.min(estimate, 1 << 30)));
    }

    public static ByteWriter write(WorldImage image, ByteWriter out) {
        new ImageWriter(image, out).writeAll();
        return out;
    }

    private void writeAll() {
        out.writeUnsigned(image.tick);
        out.writeBoolean(image.started);
        writeClocks();
        writeComponentTypes();
        writeTables(image.tables);
        writeSlots();
        writeTables(image.sparseSets);
        out.writeUnsigned(image.relations.size());
        image.relations.forEach(this::writeRelation);
        out.writeUnsigned(image.cells.size());
        image.cells.values().forEach(this::writeCell);
        out.writeUnsigned(image.emptiedCells.size());
        image.emptiedCells.forEach(out::writeString);
        out.writeUnsigned(image.queues.size());
        image.queues.values().forEach(this::writeQueue);
    }

    private void writeClocks() {
        List<String> watched = image.clocks.keySet().stream()
                .filter(key -> positions(key).length > 0)
                .toList();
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
        out.writeUnsigned(slots.indexSpace() - slots.size() - slots.freeCount());
    }

    private void writeRelation(String name, SiblingLists lists) {
        IntArrayList sources = new IntArrayList();
        lists.forEachSource(sources::addInt);
        out.writeString(name);
        out.writeUnsigned(sources.size());
        ArrayCodec.writeInts(sources.toIntArray(), sources.size(), out);
    }

    private void writeCell(ColumnImage cell) {
        TypeEntries.write(cell.type(), out);
        out.writeUnsigned(cell.rows);
        writeRows(cell);
        writeRanks(ClockImage.Subject.CELL.key(cell.name), cell.changed, cell.rows);
    }

    private void writeQueue(QueueImage queue) {
        TypeEntries.write(queue.binding().type(), out);
        out.writeUnsigned(queue.messages().size());
        queue.messages().forEach(message -> queue.binding().type().valueType().write(message, out));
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
            Arrays.setAll(ranks, row -> ChangeClock.rank(positions, Objects.requireNonNull(stamps)[row]));
            ArrayCodec.writeInts(ranks, rows, out);
        }
    }

    private int[] positions(String clock) {
        ClockImage known = image.clocks.get(clock);
        return known == null ? new int[0] : known.positions();
    }
}
