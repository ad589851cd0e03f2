package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.format.SavedWorld.Requirement;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.KeysImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the body of a save, and checks that its parts fit together. It trusts nothing.
 *
 * <p>In what it returns each entity is in exactly one table, no slot is used twice, a sparse set names only live
 * entities, and every rank and place is in range. Loading relies on that. It does not check the targets of
 * relationships, because only the game knows which types are relationships.
 */
public final class ImageReader {
    /** Set beside the flag for a finished startup in every format but the first, so that a body tells its own format. */
    static final int EXTENDED = 2;

    private static final int MAX_CELL_ROWS = 4096;

    // What a loaded slot takes in the image and in the world.
    private static final int BYTES_PER_SLOT = 16;

    private final ByteReader in;
    private final Limits limits;
    private final WorldImage image = new WorldImage();
    private final List<TypeHandle<Object>> components = new ArrayList<>();
    private final boolean extended;
    private final TypeEntries types;
    private long columnCount;

    private ImageReader(ByteReader in, IntFunction<TypeEntries> typesForGameVersion, Limits limits) {
        this.in = in;
        this.limits = limits;
        image.tick = readNonNegative("the tick");
        int flags = in.readBelow(2 * EXTENDED, "the flags");
        image.started = (flags & 1) != 0;
        extended = (flags & EXTENDED) != 0;
        image.gameVersion = extended ? readGameVersion(in) : 0;
        types = typesForGameVersion.apply(image.gameVersion);
    }

    public static SavedWorld read(ByteReader in, IntFunction<TypeEntries> typesForGameVersion, Limits limits) {
        return new ImageReader(in, typesForGameVersion, limits).readAll();
    }

    public static int readGameVersion(ByteReader in) {
        long version = in.readUnsigned();
        require(version >= 0 && version <= Integer.MAX_VALUE, "the game's version is out of range");
        return (int) version;
    }

    private SavedWorld readAll() {
        repeat("clocks", this::readClock);
        repeat("component types", () -> components.add(types.read(Section.COMPONENT, in)));
        requireAscending(
                components, Comparator.comparing(handle -> handle.type().name()), "component types");
        readTables(image.tables);
        readSlots();
        readTables(image.sparseSets);
        checkSparseSets();
        SortedMap<String, int[]> siblingOrders = new TreeMap<>();
        repeat("relationships", () -> putOnce(siblingOrders, in.readString(), readSlotList()));
        repeat("resources", this::readCell);
        repeat("removed resources", () -> image.emptiedCells.add(in.readString()));
        repeat("message queues", this::readQueue);
        SortedSet<Requirement> unmet = new TreeSet<>();
        if (extended) {
            image.clocks.replaceAll((key, clock) -> readDeferred(clock));
            readInbox();
            repeat("unmet requirements", () -> unmet.add(new Requirement(in.readString(), in.readString())));
            readAttachments();
        }
        in.requireEnd();
        return new SavedWorld(image, siblingOrders, extended ? unmet : null);
    }

    private void readClock() {
        String key = in.readString();
        int count = in.readCount("change cursors");
        SortedMap<String, Integer> cursors = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            putOnce(cursors, in.readString(), in.readBelow(count, "a change cursor"));
        }
        putOnce(image.clocks, key, new ClockImage(count, cursors));
    }

    private ClockImage readDeferred(ClockImage clock) {
        SortedMap<String, long[]> deferred = new TreeMap<>();
        for (String cursor : clock.cursors().keySet()) {
            int count = in.readCount("deferred changes");
            if (count > 0) {
                long[] entities = ArrayCodec.readKeys(count, in);
                require(
                        IntStream.range(1, count).allMatch(i -> entities[i - 1] < entities[i]),
                        "its deferred changes are out of order or repeated");
                require(
                        Arrays.stream(entities).map(Keys::index).allMatch(slot -> slot >= 0 && slot < Slots.MAX_SLOTS),
                        "a deferred change is outside the slots");
                deferred.put(cursor, entities);
            }
        }
        return new ClockImage(clock.now(), clock.cursors(), deferred);
    }

    private void readAttachments() {
        if (in.remaining() > 0) {
            Map<String, byte[]> attachments = new HashMap<>();
            repeat("attachments", () -> attachments.put(in.readString(), in.readBytes()));
            image.attachments = attachments;
        }
    }

    private void readInbox() {
        List<WaitingInput> firstOfType = new ArrayList<>();
        repeat("waiting inputs", () -> {
            int player = in.readBelow(MAX_CELL_ROWS + 1, "a player") - 1;
            Section section = player == WaitingInput.MESSAGE ? Section.MESSAGE : Section.CELL;
            int number = in.readBelow(firstOfType.size() + 1, "a waiting input's type");
            boolean first = number == firstOfType.size();
            TypeHandle<Object> handle =
                    first ? types.read(section, in) : firstOfType.get(number).handle();
            WaitingInput waiting =
                    new WaitingInput(handle, player, handle.type().valueType().read(in));
            if (first) {
                firstOfType.add(waiting);
            }
            require(Section.of(firstOfType.get(number)) == section, "a waiting type is both a message and an input");
            image.inbox.add(waiting);
        });
    }

    private void readTables(List<TableImage> tables) {
        int count = in.readCount("tables");
        Limits.require(count, tables == image.tables ? limits.maxTables() : limits.maxColumns(), "tables", "maxTables");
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
        Limits.require(++columnCount, limits.maxColumns(), "columns", "maxTables");
        ColumnImage column = readRows(components.get(in.readBelow(components.size(), "a component's number")), rows);
        column.added = readRanks(ClockImage.Subject.ADDITIONS.key(column.name), rows);
        column.changed = readRanks(ClockImage.Subject.CHANGES.key(column.name), rows);
        return column;
    }

    private void readSlots() {
        boolean fifo = in.readBoolean();
        long[] free = ArrayCodec.readKeys(in.readCount("free slots"), in);
        long live = image.tables.stream().mapToLong(TableImage::rows).sum();
        int retired = in.readBelow(Slots.MAX_SLOTS + 1, "the number of retired slots");
        long slots = live + free.length + retired;
        require(
                slots <= Slots.MAX_SLOTS,
                "it has more slots than a world: slots=" + slots + " limit=" + Slots.MAX_SLOTS);
        Limits.require(slots, limits.maxEntities(), "entities", "maxEntities");
        if (extended) {
            in.take(retired);
        } else if (retired > in.remaining()) {
            requirePlausible(retired);
        }
        int[] states = new int[(int) slots];
        Arrays.fill(states, Slots.RETIRED);
        for (TableImage table : image.tables) {
            claimAll(states, table.entities().keys(), Slots.OCCUPIED);
        }
        claimAll(states, free, 0);
        int[] freeSlots = Arrays.stream(free).mapToInt(Keys::index).toArray();
        image.slots = Slots.of(fifo, states, (int) live, freeSlots);
    }

    // In format 1 retired slots take no bytes, so a lie is told from the truth only by its size. Each took 65,536
    // despawns.
    private void requirePlausible(int retired) {
        Limits.require(retired, limits.maxEntities() / 16, "retired slots", "maxEntities");
        long heap = Runtime.getRuntime().maxMemory();
        require(
                (long) retired * BYTES_PER_SLOT <= heap / 2,
                "it claims " + retired + " retired slots, which would take over half of the heap of " + heap
                        + " bytes");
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
        TypeHandle<Object> handle = types.read(Section.CELL, in);
        ColumnImage cell = readRows(handle, in.readBelow(MAX_CELL_ROWS + 1, "a number of players"));
        require(cell.rows > 0, "it has an empty resource");
        cell.changed = readRanks(ClockImage.Subject.CELL.key(cell.name), cell.rows);
        putOnce(image.cells, cell.name, cell);
    }

    private void readQueue() {
        TypeHandle<Object> handle = types.read(Section.MESSAGE, in);
        List<Object> messages = new ArrayList<>();
        repeat("messages", () -> messages.add(handle.type().valueType().read(in)));
        int older = in.readBelow(messages.size() + 1, "the number of older messages");
        SortedMap<String, QueueImage.Place> readers = new TreeMap<>();
        repeat(
                "readers",
                () -> putOnce(
                        readers,
                        in.readString(),
                        new QueueImage.Place(
                                in.readBelow(messages.size() + 1, "a reader's place"),
                                readNonNegative("a count of missed messages"))));
        putOnce(image.queues, handle.type().name(), new QueueImage(handle, messages, older, readers));
    }

    private ColumnImage readRows(TypeHandle<Object> handle, int rows) {
        List<Field> fields = handle.type().columns();
        if ((long) rows * fields.size() > in.remaining()) {
            throw new FormatException("it claims " + rows + " rows of " + handle.type() + ", but only " + in.remaining()
                    + " bytes remain");
        }
        ColumnImage column = new ColumnImage(handle.type().name(), handle, rows);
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
