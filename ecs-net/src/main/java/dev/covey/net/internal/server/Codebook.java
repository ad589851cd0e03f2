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
 * changes, and the {@link Stock}s. It is prepared on the app's thread, and then read by all.
 */
final class Codebook {
    /** How many there are: one for each doubling of the age. */
    static final int COUNT = 5;

    private static final int TUNING_FRAMES = 8;
    private static final int TUTORS = 2;
    private static final int SAMPLES_PER_TUTOR = 64;
    private static final int MAX_STOCKED_AGE = Records.BASELINE_FRAMES - Records.MAX_SPAN - 1;

    final int index;

    private final Schema schema;
    private final List<Tuner> byLayout = new ArrayList<>();

    // By age: how many records were written in the last frame, the stock if there ever was one, and whether it is
    // fresh.
    private final int[] demand = new int[MAX_STOCKED_AGE + 1];
    private final @Nullable Stock[] stocks = new Stock[MAX_STOCKED_AGE + 1];
    private final boolean[] filled = new boolean[MAX_STOCKED_AGE + 1];
    private long tunedFrame = -TUNING_FRAMES;
    private int tutors;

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

    /** Returns the stock for baselines this old and this far apart, if this frame has one. */
    @Nullable
    Stock stock(long age, int span) {
        return isStockable(age, span) && filled[(int) age] ? stocks[(int) age] : null;
    }

    void noteUse(int age, int records, long bitsFromStock) {
        demand[age] += records;
        if (filled[age]) {
            Objects.requireNonNull(stocks[age]).noteCopied(bitsFromStock);
        }
    }

    void startFrame(long frame) {
        while (byLayout.size() < schema.layoutCount()) {
            byLayout.add(new Tuner(schema.layout(byLayout.size())));
        }
        tutors = frame - tunedFrame >= TUNING_FRAMES ? 0 : TUTORS;
    }

    /** Looks at some of what a client sees, if it is time to and not enough clients have been looked at. */
    void learnFrom(View view, int age, long frame) {
        if (tutors == TUTORS) {
            return;
        }
        tutors++;
        tunedFrame = frame;
        int space = view.baseline.handleSpace();
        int stride = 1 + space / (4 * SAMPLES_PER_TUTOR);
        int taken = 0;
        for (int handle = (int) (frame / TUNING_FRAMES % stride);
                handle < space && taken < SAMPLES_PER_TUTOR;
                handle += stride) {
            int track = view.track(handle);
            if (track != Tracks.NONE && view.page(handle).changedFrame(track) > frame - age) {
                byLayout.get(view.page(handle).layout.id).observe(view.page(handle), track, age, frame);
                taken++;
            }
        }
    }

    /** Settles the codings, and stocks each age of which more records were wanted than there are changing tracks. */
    void prepare(Tracks tracks, int changingTracks, long frame) {
        if (tunedFrame == frame) {
            byLayout.forEach(Tuner::choose);
        }
        for (int age = 1; age <= MAX_STOCKED_AGE; age++) {
            filled[age] = demand[age] > changingTracks;
            demand[age] = 0;
            if (filled[age]) {
                Stock stock = stocks[age] != null
                        ? stocks[age]
                        : new Stock(age, schema.states().size());
                stocks[age] = stock;
                stock.fill(tracks, this, frame);
            }
        }
    }

    void account(long[] bitsByType) {
        for (int age = 1; age <= MAX_STOCKED_AGE; age++) {
            if (filled[age]) {
                Objects.requireNonNull(stocks[age]).account(bitsByType);
            }
        }
    }

    static boolean isStockable(long age, int span) {
        return age <= MAX_STOCKED_AGE && span == Records.widestSpan(age);
    }
}
