package dev.covey.net.internal.server.capture;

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

/**
 * Turns the changed values of one type into the words of their tracks. A <em>word</em> is one field as an integer,
 * quantised if the game asked for that. A write that gives the same words is no change, and costs no bandwidth.
 */
final class ValueSampler {
    // Few enough rows for their words to stay in the nearest cache.
    private static final int BATCH_ROWS = 128;

    private final StateType type;
    private final CapturedEntities entities;
    private final TypeWatch typeWatch;

    // A type with a rate limit is watched twice, as the client that predicts it gets every change.
    private final @Nullable ColumnWatch slowWatch;
    private final Object[] arrays;
    private final long[] words;
    private final int[] objectColumns;
    // The rows that are quantised together, their tracks, and then their words.
    private final int[] batchRows = new int[BATCH_ROWS];
    private final int[] batchTracks = new int[BATCH_ROWS];
    private final long[] batchWords;
    private long clamped;

    ValueSampler(StateType type, CapturedEntities entities, TypeWatch typeWatch, PluginAccess access) {
        this.type = type;
        this.entities = entities;
        this.typeWatch = typeWatch;
        slowWatch = type.rule().everyTicks() > 1 ? access.watch(type.handle()) : null;
        arrays = new Object[type.exact().size()];
        words = new long[arrays.length];
        batchWords = new long[BATCH_ROWS * arrays.length];
        objectColumns = type.exact().objectColumns();
    }

    long clamped() {
        return clamped;
    }

    /** Fills the tracks that an entity has just been given. */
    void sampleAll(CapturedEntity captured, World world, long revision) {
        Object value = type.isResource()
                ? typeWatch.watch().blocks().get(0).value(0)
                : world.get(Entity.fromBits(captured.key), type.handle());
        System.arraycopy(type.exact().columnsOf(value), 0, arrays, 0, arrays.length);
        sample(captured.shared, 0, revision);
        sample(captured.owned, 0, revision);
    }

    void sampleChanges(long revision) {
        if (slowWatch != null && revision % type.rule().everyTicks() == 0) {
            scan(slowWatch, false, revision);
            slowWatch.markSeen();
        } else {
            scan(typeWatch.watch(), slowWatch != null, revision);
        }
    }

    private void scan(ColumnWatch watch, boolean onlyExact, long revision) {
        List<ColumnWatch.Block> blocks = watch.blocks();
        for (int i = 0; i < blocks.size() && arrays.length > 0; i++) {
            if (blocks.get(i).mayHaveChanges()) {
                scan(blocks.get(i), onlyExact, revision);
            }
        }
    }

    private void scan(ColumnWatch.Block block, boolean onlyExact, long revision) {
        for (int column = 0; column < arrays.length; column++) {
            arrays[column] = block.array(column);
        }
        boolean inBatches =
                !onlyExact && objectColumns.length == 0 && !type.rule().once();
        long[] keys = block.entities();
        for (int from = 0, size = block.size(); from < size; from += BATCH_ROWS) {
            int changed = block.listChanged(from, Math.min(size, from + BATCH_ROWS), batchRows);
            int count = 0;
            for (int i = 0; i < changed; i++) {
                int row = batchRows[i];
                long key = typeWatch.keyOf(keys[row]);
                int shared = entities.sharedTrack(key);
                if (inBatches && shared != Tracks.NONE) {
                    batchRows[count] = row;
                    batchTracks[count++] = shared;
                } else {
                    resample(shared, row, onlyExact, revision);
                }
                resample(entities.ownedTrack(key), row, onlyExact, revision);
            }
            if (count > 0) {
                sampleBatch(count, revision);
            }
        }
    }

    // A shared track is never exact. One that has just started has been sampled in full, and its clamping counted.
    private void sampleBatch(int count, long revision) {
        clamped += type.quantized().captureRows(arrays, batchRows, count, words, batchWords);
        for (int i = 0; i < count; i++) {
            int track = batchTracks[i];
            TrackPage page = entities.tracks.pageOf(track);
            int offset = page.layout.offset(type);
            if (offset >= 0 && page.startRevision(track) != revision) {
                page.set(track, offset, batchWords, i * words.length, words.length, true, revision);
            } else {
                clamped -= type.quantized().capture(arrays, batchRows[i], words);
            }
        }
    }

    // A track that has just started has been sampled in full.
    private void resample(int track, int row, boolean onlyExact, long revision) {
        if (track != Tracks.NONE) {
            TrackPage page = entities.tracks.pageOf(track);
            if (page.startRevision(track) != revision && (!onlyExact || page.layout.exact)) {
                sample(track, row, revision);
            }
        }
    }

    private void sample(int track, int row, long revision) {
        Layout layout = entities.tracks.layoutOf(track);
        int offset = layout == null ? -1 : layout.offset(type);
        if (layout == null || offset < 0) {
            return;
        }
        TrackPage page = entities.tracks.pageOf(track);
        boolean isNews = !layout.isOnce(type);
        clamped += layout.form(type).capture(arrays, row, words);
        page.set(track, offset, words, 0, words.length, isNews, revision);
        for (int column : objectColumns) {
            ByteWriter out = new ByteWriter();
            type.exact().typeAt(column).write(((Object[]) arrays[column])[row], out);
            if (Objects.requireNonNull(page.objects(track)).set(offset + column, out.toByteArray(), isNews, revision)) {
                page.markChanged(track, revision);
            }
        }
    }
}
