package dev.covey.net.internal.lag;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.schema.WireForm;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One component of every entity that has it, at the end of one tick. It never changes. */
public final class ComponentSnapshot {
    // Ascending, and for each the exact words of its value.
    private final long[] entities;
    private final long[] words;

    private ComponentSnapshot(long[] entities, long[] words) {
        this.entities = entities;
        this.words = words;
    }

    public static ComponentSnapshot of(WireForm form, ColumnWatch watch) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        long[] entities = blocks.stream()
                .flatMapToLong(block -> Arrays.stream(block.entities(), 0, block.size()))
                .sorted()
                .toArray();
        long[] words = new long[Math.multiplyExact(entities.length, form.size())];
        long[] value = new long[form.size()];
        for (ColumnWatch.Block block : blocks) {
            Object[] arrays =
                    IntStream.range(0, form.size()).mapToObj(block::array).toArray();
            for (int row = 0; row < block.size(); row++) {
                form.capture(arrays, row, value);
                System.arraycopy(
                        value,
                        0,
                        words,
                        Arrays.binarySearch(entities, block.entities()[row]) * value.length,
                        value.length);
            }
        }
        return new ComponentSnapshot(entities, words);
    }

    public static ComponentSnapshot read(ByteReader in) {
        return new ComponentSnapshot(readLongs(in), readLongs(in));
    }

    public void write(ByteWriter out) {
        writeLongs(entities, out);
        writeLongs(words, out);
    }

    /** Returns an entity's value, or null if it had none, or if the snapshot is from a save whose type had other fields. */
    public @Nullable Object find(WireForm form, Entity entity) {
        int row = Arrays.binarySearch(entities, entity.toBits());
        return row < 0 || words.length != (long) entities.length * form.size()
                ? null
                : form.restore(words, new Object[0], row * form.size());
    }

    private static long[] readLongs(ByteReader in) {
        long[] values = new long[in.readCount("numbers")];
        Arrays.setAll(values, i -> in.readUnsigned());
        return values;
    }

    private static void writeLongs(long[] values, ByteWriter out) {
        out.writeUnsigned(values.length);
        for (long value : values) {
            out.writeUnsigned(value);
        }
    }
}
