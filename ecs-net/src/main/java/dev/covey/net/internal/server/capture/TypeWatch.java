package dev.covey.net.internal.server.capture;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.platform.Intrinsics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.agrona.collections.IntArrayList;

/**
 * Tells which entities have gained or lost one type, and which of its rows have changed, since the last revision. It
 * keeps a copy of each block's ids, and compares only the blocks that report new members.
 */
final class TypeWatch {
    /** Its place among the {@link TypeWatches}. */
    final int id;

    private final ColumnWatch watch;
    private final long resourceKey;
    private final List<long[]> seenKeys = new ArrayList<>();
    private final IntArrayList seenSizes = new IntArrayList();

    /** Watches a component, or the resource that goes by this key. */
    TypeWatch(int id, ColumnWatch watch, long resourceKey) {
        this.id = id;
        this.watch = watch;
        this.resourceKey = resourceKey;
    }

    boolean holds(CapturedEntity captured) {
        return captured.watches.get(id);
    }

    /** Names each entity whose row is gone or holds another. One that only moved is among the arrivals too. */
    void departures(LongConsumer action) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            ColumnWatch.Block block = blocks.get(i);
            if (block.id() < seenKeys.size() && block.hasNewMembers()) {
                long[] before = seenKeys.get(block.id());
                long[] now = block.entities();
                int size = block.size();
                int end = seenSizes.getInt(block.id());
                int common = Math.min(size, end);
                for (int row = nextDifference(before, now, 0, common);
                        row < end;
                        row = nextDifference(before, now, row + 1, common)) {
                    action.accept(keyOf(before[row]));
                }
            }
        }
    }

    /** Names each row that is new or holds another entity. Call it after {@link #departures}. */
    void arrivals(RowAction action) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            ColumnWatch.Block block = blocks.get(i);
            int id = block.id();
            while (id >= seenKeys.size()) {
                seenKeys.add(new long[0]);
                seenSizes.addInt(0);
            }
            if (block.hasNewMembers()) {
                long[] now = block.entities();
                int size = block.size();
                int sizeBefore = seenSizes.setInt(id, size);
                long[] before = seenKeys.get(id).length >= size
                        ? seenKeys.get(id)
                        : Arrays.copyOf(seenKeys.get(id), now.length);
                seenKeys.set(id, before);
                int common = Math.min(size, sizeBefore);
                for (int row = nextDifference(before, now, 0, common);
                        row < size;
                        row = nextDifference(before, now, row + 1, common)) {
                    before[row] = now[row];
                    action.accept(keyOf(now[row]), block, row);
                }
            }
        }
    }

    /** Names each row that was added or written. */
    void changes(RowAction action) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            ColumnWatch.Block block = blocks.get(i);
            for (int row = 0, size = block.mayHaveChanges() ? block.size() : 0; row < size; row++) {
                if (block.isChanged(row)) {
                    action.accept(keyOf(block.entities()[row]), block, row);
                }
            }
        }
    }

    ColumnWatch watch() {
        return watch;
    }

    long keyOf(long entity) {
        return entity == Entity.NONE.toBits() ? resourceKey : entity;
    }

    // All rows from the common ones' end on differ.
    private static int nextDifference(long[] before, long[] now, int from, int common) {
        if (from >= common) {
            return from;
        }
        int equal = Intrinsics.mismatch(before, from, common, now, from, common);
        return equal < 0 ? common : from + equal;
    }

    @FunctionalInterface
    interface RowAction {
        void accept(long key, ColumnWatch.Block block, int row);
    }
}
