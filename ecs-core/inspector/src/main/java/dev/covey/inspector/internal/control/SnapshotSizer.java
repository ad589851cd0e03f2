package dev.covey.inspector.internal.control;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says how much memory a snapshot takes. Arrays are counted exactly. The strings, collections and coded objects that they point at are estimated
 * from a few rows now and then, as if no two ticks shared any.
 */
final class SnapshotSizer {
    private static final int SNAPSHOTS_PER_ESTIMATE = 16;
    private static final int SAMPLES = 8;
    private static final int OBJECT_HEADER_BYTES = 32;
    // A written number takes a byte or two, and the same in a list takes a box and a reference.
    private static final int HEAP_BYTES_PER_WRITTEN_BYTE = 4;
    // A snapshot's own maps and lists, which outweigh the arrays of a small world.
    private static final int BYTES_PER_COLUMN = 256;

    private final Diagnostics diagnostics;
    private long objectBytes;
    private int sinceSampling;

    SnapshotSizer(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Returns about how large a snapshot of the present would be, without taking it. */
    long expectedBytes() {
        WorldView world = diagnostics.view();
        sinceSampling = 0;
        return objectBytes(world)
                + tablesOf(world)
                        .mapToLong(table -> table.bytes() / table.capacity() * table.size())
                        .sum();
    }

    long bytesOf(Snapshot snapshot) {
        if (sinceSampling++ % SNAPSHOTS_PER_ESTIMATE == 0) {
            objectBytes = objectBytes(diagnostics.view(snapshot));
        }
        return diagnostics.bytesOf(snapshot) + objectBytes;
    }

    private static Stream<TableView> tablesOf(WorldView world) {
        return Stream.of(world.tables(), world.sparseSets(), world.pairs()).flatMap(List::stream);
    }

    private static long objectBytes(WorldView world) {
        Stream<ColumnView> components = tablesOf(world).flatMap(table -> table.columns().stream());
        return Stream.concat(components, world.cells().stream())
                .filter(column -> !column.type().is(Trait.TRANSIENT))
                .mapToLong(SnapshotSizer::objectBytes)
                .sum();
    }

    private static long objectBytes(ColumnView column) {
        long bytes = BYTES_PER_COLUMN;
        List<Field> fields = column.type().columns();
        int samples = Math.min(SAMPLES, column.size());
        for (int field = 0; field < fields.size(); field++) {
            ValueType type = fields.get(field).type();
            if (type.kind().columnElement() == Object.class && type.kind() != Kind.OPAQUE) {
                ByteWriter written = new ByteWriter();
                for (long sample = 0; sample < samples; sample++) {
                    type.write(column.field(field, (int) (sample * column.size() / samples)), written);
                }
                long perRow = OBJECT_HEADER_BYTES + (long) HEAP_BYTES_PER_WRITTEN_BYTE * written.size() / samples;
                bytes += perRow * column.size();
            }
        }
        return bytes;
    }
}
