package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.capture.Tracks;
import dev.covey.net.internal.server.interest.ClientView;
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

    private static final int TUNING_REVISIONS = 8;
    private static final int SAMPLED_VIEWS = 2;
    private static final int SAMPLES_PER_VIEW = 64;
    private static final int MAX_CACHED_AGE = Records.BASELINE_REVISIONS - Records.MAX_SPAN - 1;

    final int index;

    private final Schema schema;
    private final List<CodingTuner> byLayout = new ArrayList<>();

    // By age: the records written in the last revision, the cache if there ever was one, and whether it is fresh.
    private final int[] demand = new int[MAX_CACHED_AGE + 1];
    private final @Nullable RecordCache[] caches = new RecordCache[MAX_CACHED_AGE + 1];
    private final boolean[] filled = new boolean[MAX_CACHED_AGE + 1];
    private long tunedRevision = -TUNING_REVISIONS;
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

    /** Returns the cache for baselines this old and this far apart, if this revision has one. */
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

    void startRevision(long revision) {
        while (byLayout.size() < schema.layoutCount()) {
            byLayout.add(new CodingTuner(schema.layout(byLayout.size())));
        }
        sampledViews = revision - tunedRevision >= TUNING_REVISIONS ? 0 : SAMPLED_VIEWS;
    }

    /** Looks at some of what a client sees, if it is time to and not enough clients have been looked at. */
    void learnFrom(ClientView view, int age, long revision) {
        if (sampledViews == SAMPLED_VIEWS) {
            return;
        }
        sampledViews++;
        tunedRevision = revision;
        int space = view.baseline.handleSpace();
        int stride = 1 + space / (4 * SAMPLES_PER_VIEW);
        int taken = 0;
        for (int handle = (int) (revision / TUNING_REVISIONS % stride);
                handle < space && taken < SAMPLES_PER_VIEW;
                handle += stride) {
            int track = view.track(handle);
            if (track != Tracks.NONE && view.page(handle).changedRevision(track) > revision - age) {
                byLayout.get(view.page(handle).layout.id).observe(view.page(handle), track, age, revision);
                taken++;
            }
        }
    }

    /** Settles the codings, and plans to cache each age of which more records were wanted than there are changing tracks. */
    void prepare(Tracks tracks, int changingTracks, long revision, List<Runnable> fills) {
        if (tunedRevision == revision) {
            byLayout.forEach(CodingTuner::choose);
        }
        for (int age = 1; age <= MAX_CACHED_AGE; age++) {
            filled[age] = demand[age] > changingTracks;
            demand[age] = 0;
            if (filled[age]) {
                RecordCache cache = caches[age] != null
                        ? caches[age]
                        : new RecordCache(age, schema.states().size());
                caches[age] = cache;
                cache.plan(tracks, this, revision, fills);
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
