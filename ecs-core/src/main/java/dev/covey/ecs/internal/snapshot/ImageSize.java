package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.reflect.DataType;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Adds up the memory of arrays, counting 4 bytes for a reference and nothing for what it points at. */
public final class ImageSize {
    // A state and a place in the free list.
    private static final int BYTES_PER_SLOT = 2 * Integer.BYTES;
    // The first child, and the siblings before and after.
    private static final int BYTES_PER_LINKED_SLOT = 3 * Integer.BYTES;

    private ImageSize() {}

    /** Returns the bytes of an image, with the buffers that it keeps for reuse and those that it shares. */
    public static long of(WorldImage image) {
        long bytes = (long) image.slots.capacity() * (BYTES_PER_SLOT + image.relations.size() * BYTES_PER_LINKED_SLOT);
        for (KeysImage entities : image.keyBuffers.values()) {
            bytes += (long) entities.keys.length * Long.BYTES;
        }
        for (ColumnImage column : image.columnBuffers.values()) {
            bytes += ofArrays(column.type(), column.arrays) + ofStamps(column.added) + ofStamps(column.changed);
        }
        return bytes;
    }

    public static long ofArrays(DataType<?> type, Object[] arrays) {
        long bytes = 0;
        for (int i = 0; i < arrays.length; i++) {
            bytes += (long) Array.getLength(arrays[i])
                    * ColumnArrays.bytesPerRow(type.columns().get(i).type());
        }
        return bytes;
    }

    private static long ofStamps(int @Nullable [] stamps) {
        return stamps == null ? 0 : (long) stamps.length * Integer.BYTES;
    }
}
