package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.KeysImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.spi.TypeBinding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the body of a save, and checks that its parts fit together. It trusts nothing. */
public final class ImageReader {
    private static final int MAX_CELL_ROWS = 4096;

    private final ByteReader in;
    private final Limits limits;
    private final TypeEntries types;
    private final WorldImage image = new WorldImage();
    private final List<TypeBinding<Object>> components = new ArrayList<>();
    private long columnCount;

    private ImageReader(ByteReader in, TypeEntries types, Limits limits) {
        this.in = in;
        this.types = types;
        this.limits = limits;
    }

    public static SavedWorld read(ByteReader in, TypeEntries types, Limits limits) {
        return new ImageReader(in, types, limits).readAll();
    }

    private SavedWorld readAll() {
        image.tick = readNonNegative("the tick");
        image.started = in.readBoolean();
        repeat("clocks", this::readClock);
        repeat("component types", () -> components.add(types.read(Section.COMPONENT, in)));
        requireAscending(
                components, Comparator.comparing(binding -> binding.type().name()), "component types");
        readTables(image.tables);
        readSlots();
        readTables(image.sparseSets);
        checkSparseSets();
        SortedMap<String, int[]> siblingOrders = new TreeMap<>();
        repeat("relationships", () -> putOnce(siblingOrders, types.readName(in), readSlotList()));
        repeat("resources", this::readCell);
        repeat("removed resources", () -> image.emptiedCells.add(types.readName(in)));
        repeat("message queues", this::readQueue);
        in.requireEnd();
        return new SavedWorld(image, siblingOrders);
    }

    private void readClock() {
        String key = types.readName(in);
        int count = in.readCount("change cursors");
        SortedMap<String, Integer> cursors = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            putOnce(cursors, types.readName(in), in.readBelow(count, "a change cursor"));
        }
        putOnce(image.clocks, key, new ClockImage(count, cursors));
    }

    private void readTables(List<TableImage> tables) {
        int count = in.readCount("tables");
        Limits.require(count, limits.maxTables(), "tables", "maxTables");
        long entities = 0;
        for (int i = 0; i < count; i++) {
            int rows = in.readCount("entities");
            require(rows > 0, "it has an empty table");
            entities = tables == image.tables ? entities + rows : rows;
            Limits.require(entities, limits.maxEntities(), "entities", "maxEntities");
            KeysImage keys = new KeysImage(ArrayCodec.readKeys(rows, in));
            List<ColumnImage> columns = new ArrayList<>();
            repeat("columns", () -> columns.add(readComponent(rows)));
            requireAscending(columns, Comparator.comparing(column -> column.name), "columns");
            tables.add(new TableImage(keys, columns));
        }
        requireAscending(tables, TableImage.ORDER, "tables");
    }

    private ColumnImage readComponent(int rows) {
        // A column with no fields takes one byte in the file and several hundred in a world.
        Limits.require(++columnCount, (long) limits.maxTables() * 8, "columns", "maxTables");
        ColumnImage column = readRows(components.get(in.readBelow(components.size(), "a component's number")), rows);
        column.added = readRanks(ClockImage.Subject.ADDITIONS.key(column.name), rows);
        column.changed = readRanks(ClockImage.Subject.CHANGES.key(column.name), rows);
        return column;
    }

    private void readSlots() {
        boolean fifo = in.readBoolean();
        long[] free = ArrayCodec.readKeys(in.readCount("free slots"), in);
        long live = image.tables.stream().mapToLong(TableImage::rows).sum();
        // Retiring a slot takes 65,536 despawns, so a real file never has many, and they take no bytes.
        long retired = in.readBelow(limits.maxEntities() / 16 + 1, "the number of retired slots");
        Limits.require(
                live + free.length + retired,
                Math.min(limits.maxEntities(), Slots.MAX_SLOTS),
                "entities",
                "maxEntities");
        int[] states = new int[(int) (live + free.length + retired)];
        Arrays.fill(states, Slots.RETIRED);
        for (TableImage table : image.tables) {
            claimAll(states, table.entities().keys(), Slots.OCCUPIED);
        }
        claimAll(states, free, 0);
        int[] freeSlots = Arrays.stream(free).mapToInt(Keys::index).toArray();
        image.slots = Slots.of(fifo, states, (int) live, freeSlots);
    }

    private static void claimAll(int[] states, long[] keys, int flags) {
        for (long key : keys) {
            int slot = Keys.index(key);
            if (slot < 0 || slot >= states.length || states[slot] != Slots.RETIRED) {
                throw new FormatException(
                        "entity " + Keys.text(key) + " is outside the slots, or its slot is used twice");
            }
            states[slot] = Keys.generation(key) | flags;
        }
    }

    private void checkSparseSets() {
        Set<String> inTables =
                image.tables.stream().flatMap(table -> table.names().stream()).collect(Collectors.toSet());
        BitSet seen = new BitSet();
        for (TableImage set : image.sparseSets) {
            require(
                    set.columns().size() == 1
                            && !inTables.contains(set.columns().get(0).name),
                    "a sparse set is not of one component of its own");
            seen.clear();
            for (int row = 0; row < set.rows(); row++) {
                require(
                        image.slots.isLive(set.entity(row)) && !seen.get(Keys.index(set.entity(row))),
                        "a sparse set names a dead entity, or one twice");
                seen.set(Keys.index(set.entity(row)));
            }
        }
    }

    private int[] readSlotList() {
        int[] slots = new int[in.readCount("related entities")];
        ArrayCodec.readInts(slots, in);
        ArrayCodec.requireBelow(slots, image.slots.indexSpace(), "a related entity");
        return slots;
    }

    private void readCell() {
        TypeBinding<Object> binding = types.read(Section.CELL, in);
        ColumnImage cell = readRows(binding, in.readBelow(MAX_CELL_ROWS + 1, "a number of players"));
        require(cell.rows > 0, "it has an empty resource");
        cell.changed = readRanks(ClockImage.Subject.CELL.key(cell.name), cell.rows);
        putOnce(image.cells, cell.name, cell);
    }

    private void readQueue() {
        TypeBinding<Object> binding = types.read(Section.MESSAGE, in);
        List<Object> messages = new ArrayList<>();
        repeat("messages", () -> messages.add(binding.type().valueType().read(in)));
        int older = in.readBelow(messages.size() + 1, "the number of older messages");
        SortedMap<String, QueueImage.Place> readers = new TreeMap<>();
        repeat(
                "readers",
                () -> putOnce(
                        readers,
                        types.readName(in),
                        new QueueImage.Place(
                                in.readBelow(messages.size() + 1, "a reader's place"),
                                readNonNegative("a count of missed messages"))));
        putOnce(image.queues, binding.type().name(), new QueueImage(binding, messages, older, readers));
    }

    private ColumnImage readRows(TypeBinding<Object> binding, int rows) {
        List<Field> fields = binding.type().columns();
        if ((long) rows * fields.size() > in.remaining()) {
            throw new FormatException("it claims " + rows + " rows of " + binding.type() + ", but only "
                    + in.remaining() + " bytes remain");
        }
        ColumnImage column = new ColumnImage(binding.type().name(), binding, rows);
        for (int i = 0; i < fields.size(); i++) {
            ArrayCodec.read(fields.get(i).type(), column.arrays[i], in);
        }
        return column;
    }

    private int @Nullable [] readRanks(String key, int rows) {
        ClockImage clock = image.clocks.get(key);
        if (clock == null) {
            return null;
        }
        int[] ranks = new int[rows];
        ArrayCodec.readInts(ranks, in);
        ArrayCodec.requireBelow(ranks, clock.now() + 1, "a change stamp");
        return ranks;
    }

    private long readNonNegative(String what) {
        long value = in.readUnsigned();
        require(value >= 0 && value < Long.MAX_VALUE / 2, what + " is out of range");
        return value;
    }

    private void repeat(String what, Runnable readOne) {
        for (int left = in.readCount(what); left > 0; left--) {
            readOne.run();
        }
    }

    private static <V> void putOnce(Map<String, V> map, String name, V value) {
        require(map.put(name, value) == null, "it has " + name + " twice");
    }

    private static <T> void requireAscending(List<T> list, Comparator<T> order, String what) {
        for (int i = 1; i < list.size(); i++) {
            require(order.compare(list.get(i - 1), list.get(i)) < 0, "its " + what + " are out of order or repeated");
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new FormatException(otherwise);
        }
    }
}
