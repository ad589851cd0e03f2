package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.base.Hasher;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.SiblingLists;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ContentVersion;
import dev.covey.ecs.internal.storage.Stamps;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.ValueType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Hashes all that can affect a later tick, and remembers each column's hash until the column changes.
 *
 * <p>Replays store digests, so what is hashed, and in which order, is part of the file format. Nothing that differs
 * between two runs of a game may enter: types go by stable name, empty tables are left out, and change stamps count by
 * their {@linkplain ChangeClock rank}.
 */
public final class Digester {
    // Small enough to stay in the first-level cache between being filled and being hashed.
    private static final int CHUNK_BYTES = 8192;

    private final WorldState state;
    private final ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final ByteWriter values = new ByteWriter();
    private final IdentityHashMap<ContentVersion, Remembered> remembered = new IdentityHashMap<>();

    public Digester(WorldState state) {
        this.state = state;
    }

    public long digest() {
        state.storage().settle();
        Hasher hash =
                new Hasher().add(state.timeline().tick()).add(state.timeline().isStarted() ? 1 : 0);
        ContentVersion allocator = state.directory().version();
        hash.add(cached(
                allocator, allocator.get(), () -> freeSlots(state.directory().slots())));
        state.tables().forEach(table -> addTable(hash, table));
        state.sparseSets().forEach(set -> addTable(hash, set.dense()));
        for (Relation relation : state.mutator().relations().all()) {
            SiblingLists lists = relation.simulatedLists();
            if (lists.size() > 0) {
                hash.add(cached(lists.version(), lists.version().get(), () -> siblingOrder(lists)));
            }
        }
        for (Cell cell : state.storage().cells().all()) {
            if (cell.isSaved() && cell.isPresent()) {
                addColumn(hash, cell.data(), cell.rows());
            }
        }
        state.clocks().values().forEach(clock -> addCursors(hash, ClockImage.of(clock)));
        for (Channel channel : state.channels().all()) {
            if (channel.isSimulated()) {
                addQueue(hash, QueueImage.of(channel));
            }
        }
        return hash.value();
    }

    // Live entities are hashed with their tables, and a slot that is neither live nor free is retired.
    private static long freeSlots(Slots slots) {
        Hasher hash = new Hasher().add(slots.indexSpace()).add(slots.isFifo() ? 1 : 0);
        for (int i = 0; i < slots.freeCount(); i++) {
            hash.add(slots.key(slots.freeIndex(i)));
        }
        return hash.value();
    }

    private static long siblingOrder(SiblingLists lists) {
        Hasher hash = new Hasher();
        lists.forEachSource(hash::add);
        return hash.value();
    }

    private void addTable(Hasher hash, Table table) {
        if (table.size() > 0) {
            hash.add(cached(
                    table.version(),
                    table.version().get(),
                    () -> addArray(new Hasher(), table.entities(), Long.BYTES, table.size())
                            .value()));
            for (ColumnData column : table.columns()) {
                addColumn(hash, column, table.size());
            }
        }
    }

    private void addColumn(Hasher hash, ColumnData column, int rows) {
        hash.add(cached(column.version(), column.contentVersion(), () -> contents(column, rows)));
        addRanks(hash, column.added(), rows);
        addRanks(hash, column.changed(), rows);
    }

    private long contents(ColumnData column, int rows) {
        Hasher hash = new Hasher().add(column.store().name()).add(rows);
        List<Field> fields = column.store().type().columns();
        for (int i = 0; i < fields.size(); i++) {
            if (column.arrays()[i] instanceof Object[] objects) {
                addValues(hash, fields.get(i).type(), Arrays.asList(objects).subList(0, rows));
            } else {
                addArray(
                        hash,
                        column.arrays()[i],
                        ColumnArrays.bytesPerRow(fields.get(i).type()),
                        rows);
            }
        }
        return hash.value();
    }

    private Hasher addArray(Hasher hash, Object array, int elementBytes, int rows) {
        int perChunk = CHUNK_BYTES / elementBytes;
        for (int from = 0; from < rows; from += perChunk) {
            int count = Math.min(perChunk, rows - from);
            PrimitiveArrays.put(array, from, count, chunk);
            hash.add(chunk.array(), count * elementBytes);
        }
        return hash;
    }

    private void addValues(Hasher hash, ValueType type, List<Object> objects) {
        values.clear();
        for (Object value : objects) {
            if (type instanceof CodedType coded) {
                values.writeLong(coded.digest(value));
            } else {
                type.write(value, values);
            }
            if (values.size() >= CHUNK_BYTES) {
                hash.add(values.digest());
                values.clear();
            }
        }
        hash.add(values.digest());
    }

    private void addRanks(Hasher hash, Stamps stamps, int rows) {
        int[] positions = stamps.isKept() ? ClockImage.of(stamps.clock()).positions() : new int[0];
        for (int row = 0; positions.length > 0 && row < rows; row++) {
            hash.add(ChangeClock.rank(positions, stamps.values()[row]));
        }
    }

    private static void addCursors(Hasher hash, ClockImage clock) {
        int[] positions = clock.positions();
        clock.cursors().forEach((name, position) -> hash.add(name).add(ChangeClock.rank(positions, position)));
    }

    private void addQueue(Hasher hash, QueueImage queue) {
        addValues(hash.add(queue.older()), queue.handle().type().valueType(), queue.messages());
        queue.readers()
                .forEach((name, place) -> hash.add(name).add(place.position()).add(place.missed()));
    }

    private long cached(ContentVersion of, long version, LongSupplier compute) {
        Remembered known = remembered.get(of);
        if (known == null || known.version() != version) {
            known = new Remembered(version, compute.getAsLong());
            remembered.put(of, known);
        }
        return known.hash();
    }

    private record Remembered(long version, long hash) {}
}
