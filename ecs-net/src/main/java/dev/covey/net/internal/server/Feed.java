package dev.covey.net.internal.server;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.agrona.collections.IntArrayList;

/** Tells which entities have gained or lost one type, and which of its rows have changed, since the last frame. */
final class Feed {
    /** Its place among the {@link Feeds}. */
    final int id;

    private final ColumnWatch watch;
    private final long resourceKey;
    private final List<long[]> seenKeys = new ArrayList<>();
    private final IntArrayList seenSizes = new IntArrayList();

    /** Watches a component, or the resource that goes by this key. */
    Feed(int id, ColumnWatch watch, long resourceKey) {
        this.id = id;
        this.watch = watch;
        this.resourceKey = resourceKey;
    }

    boolean holds(Source source) {
        return source.feeds.get(id);
    }

    /** Names each entity whose row is gone or holds another. One that only moved is among the arrivals too. */
    void departures(LongConsumer action) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < seenKeys.size(); i++) {
            ColumnWatch.Block block = blocks.get(i);
            if (block.hasNewMembers()) {
                long[] before = seenKeys.get(i);
                long[] now = block.entities();
                int size = block.size();
                for (int row = 0, end = seenSizes.getInt(i); row < end; row++) {
                    if (row >= size || before[row] != now[row]) {
                        action.accept(keyOf(before[row]));
                    }
                }
            }
        }
    }

    /** Names each row that is new or holds another entity. Call it after {@link #departures}. */
    void arrivals(RowAction action) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            if (i == seenKeys.size()) {
                seenKeys.add(new long[0]);
                seenSizes.addInt(0);
            }
            ColumnWatch.Block block = blocks.get(i);
            if (block.hasNewMembers()) {
                long[] now = block.entities();
                int size = block.size();
                int sizeBefore = seenSizes.setInt(i, size);
                long[] before =
                        seenKeys.get(i).length >= size ? seenKeys.get(i) : Arrays.copyOf(seenKeys.get(i), now.length);
                seenKeys.set(i, before);
                for (int row = 0; row < size; row++) {
                    if (row >= sizeBefore || before[row] != now[row]) {
                        before[row] = now[row];
                        action.accept(keyOf(now[row]), block, row);
                    }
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

    @FunctionalInterface
    interface RowAction {
        void accept(long key, ColumnWatch.Block block, int row);
    }
}
