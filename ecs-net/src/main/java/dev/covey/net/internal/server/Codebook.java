package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the clients share whose baselines are about as old as each other's: the codings, as older baselines mean larger
 * changes, and the {@link RecordCache}s. It is prepared on the app's thread, and then read by all.
 */
final class Codebook {
    /** How many there are: one for each doubling of the age. */
    static final int COUNT = 5;

    private static final int TUNING_FRAMES = 8;
    private static final int SAMPLED_VIEWS = 2;
    private static final int SAMPLES_PER_VIEW = 64;
    private static final int MAX_CACHED_AGE = Records.BASELINE_FRAMES - Records.MAX_SPAN - 1;

    final int index;

    private final Schema schema;
    private final List<Tuner> byLayout = new ArrayList<>();

    // By age: the records written in the last frame, the cache if there ever was one, and whether it is fresh.
    private final int[] demand = new int[MAX_CACHED_AGE + 1];
    private final @Nullable RecordCache[] caches = new RecordCache[MAX_CACHED_AGE + 1];
    private final boolean[] filled = new boolean[MAX_CACHED_AGE + 1];
    private long tunedFrame = -TUNING_FRAMES;
    private int sampledViews;

    Codebook(int index, Schema schema) {
        this.index = index;
        this.schema = schema;
    }

    static int indexFor(int age) {
        return Math.min(COUNT - 1, BitWriter.widthOf(Math.max(0, age - 1) / 2));
    }

    Coding coding(Layout layout) {
        return byLayout.get(layout.id).coding();
    }

    /** Returns the cache for baselines this old and this far apart, if this frame has one. */
    @Nullable
    RecordCache cache(long age, int span) {
        return isCacheable(age, span) && filled[(int) age] ? caches[(int) age] : null;
    }

    void noteUse(int age, int records, long bitsFromCache) {
        demand[age] += records;
        if (filled[age]) {
            Objects.requireNonNull(caches[age]).noteCopied(bitsFromCache);
        }
    }

    void startFrame(long frame) {
        while (byLayout.size() < schema.layoutCount()) {
            byLayout.add(new Tuner(schema.layout(byLayout.size())));
        }
        sampledViews = frame - tunedFrame >= TUNING_FRAMES ? 0 : SAMPLED_VIEWS;
    }

    /** Looks at some of what a client sees, if it is time to and not enough clients have been looked at. */
    void learnFrom(View view, int age, long frame) {
        if (sampledViews == SAMPLED_VIEWS) {
            return;
        }
        sampledViews++;
        tunedFrame = frame;
        int space = view.baseline.handleSpace();
        int stride = 1 + space / (4 * SAMPLES_PER_VIEW);
        int taken = 0;
        for (int handle = (int) (frame / TUNING_FRAMES % stride);
                handle < space && taken < SAMPLES_PER_VIEW;
                handle += stride) {
            int track = view.track(handle);
            if (track != Tracks.NONE && view.page(handle).changedFrame(track) > frame - age) {
                byLayout.get(view.page(handle).layout.id).observe(view.page(handle), track, age, frame);
                taken++;
            }
        }
    }

    /** Settles the codings, and caches each age of which more records were wanted than there are changing tracks. */
    void prepare(Tracks tracks, int changingTracks, long frame) {
        if (tunedFrame == frame) {
            byLayout.forEach(Tuner::choose);
        }
        for (int age = 1; age <= MAX_CACHED_AGE; age++) {
            filled[age] = demand[age] > changingTracks;
            demand[age] = 0;
            if (filled[age]) {
                RecordCache cache = caches[age] != null
                        ? caches[age]
                        : new RecordCache(age, schema.states().size());
                caches[age] = cache;
                cache.fill(tracks, this, frame);
            }
        }
    }

    void account(long[] bitsByType) {
        for (int age = 1; age <= MAX_CACHED_AGE; age++) {
            if (filled[age]) {
                Objects.requireNonNull(caches[age]).account(bitsByType);
            }
        }
    }

    static boolean isCacheable(long age, int span) {
        return age <= MAX_CACHED_AGE && span == Records.widestSpan(age);
    }
}
