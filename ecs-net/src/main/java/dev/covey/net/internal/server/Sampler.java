package dev.covey.net.internal.server;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.schema.StateType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the changed values of one type into the words of their tracks. */
final class Sampler {
    private final StateType type;
    private final Sources sources;
    private final Feed feed;

    // A type with a rate limit is watched twice, as the client that predicts it gets every change.
    private final @Nullable ColumnWatch slowWatch;
    private final Object[] arrays;
    private final long[] words;
    private final int[] objectColumns;
    private long clamped;

    Sampler(StateType type, Sources sources, Feed feed, PluginAccess access) {
        this.type = type;
        this.sources = sources;
        this.feed = feed;
        slowWatch = type.rule().everyTicks() > 1 ? access.watch(type.javaClass()) : null;
        arrays = new Object[type.exact().size()];
        words = new long[arrays.length];
        objectColumns = type.exact().objectColumns();
    }

    long clamped() {
        return clamped;
    }

    /** Fills the tracks that a source has just been given. */
    void sampleAll(Source source, World world, long frame) {
        Object value = type.isResource()
                ? world.resource(type.javaClass())
                : world.get(Entity.fromBits(source.key), type.javaClass());
        System.arraycopy(type.exact().columnsOf(value), 0, arrays, 0, arrays.length);
        sample(source.shared, 0, frame);
        sample(source.owned, 0, frame);
    }

    void sampleChanges(long frame) {
        if (slowWatch != null && frame % type.rule().everyTicks() == 0) {
            scan(slowWatch, false, frame);
            slowWatch.pass();
        } else {
            scan(feed.watch(), slowWatch != null, frame);
        }
    }

    private void scan(ColumnWatch watch, boolean onlyExact, long frame) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < blocks.size() && arrays.length > 0; i++) {
            if (blocks.get(i).mayHaveChanges()) {
                scan(blocks.get(i), onlyExact, frame);
            }
        }
    }

    private void scan(ColumnWatch.Block block, boolean onlyExact, long frame) {
        for (int column = 0; column < arrays.length; column++) {
            arrays[column] = block.array(column);
        }
        long[] entities = block.entities();
        for (int row = 0, size = block.size(); row < size; row++) {
            if (block.isChanged(row)) {
                Source source = sources.get(feed.keyOf(entities[row]));
                if (!onlyExact && source.shared != null && source.shared.since != frame) {
                    sample(source.shared, row, frame);
                }
                if (source.owned != null && source.owned.since != frame && (!onlyExact || source.owned.layout.exact)) {
                    sample(source.owned, row, frame);
                }
            }
        }
    }

    private void sample(@Nullable Track track, int row, long frame) {
        if (track == null || track.layout.offset(type) < 0) {
            return;
        }
        clamped += track.layout.form(type).capture(arrays, row, words);
        track.set(type, words, words.length, frame);
        for (int column : objectColumns) {
            ByteWriter out = new ByteWriter();
            type.exact().typeAt(column).write(((Object[]) arrays[column])[row], out);
            track.set(type, column, out.toByteArray(), frame);
        }
    }
}
