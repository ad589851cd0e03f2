package dev.covey.net.internal.server;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import java.util.List;
import java.util.Objects;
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
            slowWatch.markSeen();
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
                long key = feed.keyOf(entities[row]);
                resample(sources.sharedTrack(key), row, onlyExact, frame);
                resample(sources.ownedTrack(key), row, onlyExact, frame);
            }
        }
    }

    // A track that has just started has been sampled in full.
    private void resample(int track, int row, boolean onlyExact, long frame) {
        if (track != Tracks.NONE) {
            Page page = sources.tracks.pageOf(track);
            if (page.startFrame(track) != frame && (!onlyExact || page.layout.exact)) {
                sample(track, row, frame);
            }
        }
    }

    private void sample(int track, int row, long frame) {
        Layout layout = sources.tracks.layoutOf(track);
        int offset = layout == null ? -1 : layout.offset(type);
        if (layout == null || offset < 0) {
            return;
        }
        Page page = sources.tracks.pageOf(track);
        boolean isNews = !layout.isOnce(type);
        clamped += layout.form(type).capture(arrays, row, words);
        page.set(track, offset, words, isNews, frame);
        for (int column : objectColumns) {
            ByteWriter out = new ByteWriter();
            type.exact().typeAt(column).write(((Object[]) arrays[column])[row], out);
            if (Objects.requireNonNull(page.blobs(track)).set(offset + column, out.toByteArray(), isNews, frame)) {
                page.markChanged(track, frame);
            }
        }
    }
}
