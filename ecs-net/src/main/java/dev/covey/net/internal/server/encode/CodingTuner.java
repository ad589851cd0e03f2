package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.server.capture.TrackPage;
import dev.covey.net.internal.wire.BitWriter;
import java.util.stream.IntStream;

/** Chooses the {@link Coding} of one layout for baselines of one age, from how its entities have lately changed. */
final class CodingTuner {
    // Calm records are meant to be at least this share of all.
    private static final float CALM_SHARE = 0.7f;

    private final Layout layout;
    private final Coding coding;
    private final long[] residuals;

    // By word: its residuals against the baseline, against the trend, and in wild records.
    private final Histogram[] plain;
    private final Histogram[] trending;
    private final Histogram[] wild;
    private boolean hasNews;

    CodingTuner(Layout layout) {
        this.layout = layout;
        coding = new Coding(layout);
        residuals = new long[layout.size];
        plain = histograms(layout);
        trending = histograms(layout);
        wild = histograms(layout);
    }

    Coding coding() {
        return coding;
    }

    void observe(TrackPage page, int track, int age, long revision) {
        int span = Records.widestSpan(age);
        long[] base = page.at(track, revision - age, revision);
        long[] older = page.at(track, revision - age - span, revision);
        if (base == null) {
            return;
        }
        older = older == null ? base : older;
        int at = page.offset(track);
        int ratio = Records.ratio(age, span);
        boolean isWild = coding.measure(page.current(), base, older, at, ratio, residuals);
        for (int word : layout.numberWords) {
            int width = layout.widths[word];
            long value = page.current()[at + word];
            plain[word].add(Records.fold(value - base[at + word], width));
            trending[word].add(
                    Records.fold(value - Records.extrapolate(base[at + word], older[at + word], ratio, width), width));
            if (isWild) {
                wild[word].add(residuals[word]);
            }
        }
        hasNews = true;
    }

    /** Chooses anew if there is news, and lets what was observed so far fade. */
    void choose() {
        for (int i = 0; hasNews && i < layout.numberWords.length; i++) {
            int word = layout.numberWords[i];
            boolean rare = plain[word].shareOfZeros() > CALM_SHARE;
            boolean trends = !rare && trending[word].cost() < plain[word].cost();
            int calmOrder = (trends ? trending : plain)[word].bestOrder(CALM_SHARE);
            coding.choose(
                    word, rare, trends, calmOrder, wild[word].hasOnlyZeros() ? calmOrder : wild[word].bestOrder(1));
            plain[word].fade();
            trending[word].fade();
            wild[word].fade();
        }
        hasNews = false;
    }

    private static Histogram[] histograms(Layout layout) {
        return IntStream.of(layout.widths).mapToObj(Histogram::new).toArray(Histogram[]::new);
    }

    /** How often one word's residual has lately had each width. Zero has a bucket of its own. */
    private static final class Histogram {
        private static final float MEMORY = 0.7f;

        private final float[] counts;
        private float total;

        Histogram(int wordBits) {
            counts = new float[wordBits + 2];
        }

        void add(long folded) {
            counts[folded == 0 ? 0 : 1 + BitWriter.widthOf(folded - 1)]++;
            total++;
        }

        void fade() {
            for (int bucket = 0; bucket < counts.length; bucket++) {
                counts[bucket] *= MEMORY;
            }
            total *= MEMORY;
        }

        float shareOfZeros() {
            return counts[0] / total;
        }

        boolean hasOnlyZeros() {
            return total - counts[0] < 0.01f;
        }

        /** Returns the order of the code that suits the smallest residuals, which make up at least this share of all. */
        int bestOrder(float share) {
            int end = 1;
            for (float covered = counts[0]; end < counts.length && (end < 2 || covered < share * total); end++) {
                covered += counts[end];
            }
            // The cost falls and then rises with the order.
            int order = 0;
            while (order < counts.length - 3 && cost(order + 1, end) < cost(order, end)) {
                order++;
            }
            return order;
        }

        /** Returns the bits that all residuals take under the code that suits them best. */
        float cost() {
            return cost(bestOrder(1), counts.length);
        }

        private float cost(int order, int end) {
            float bits = 0;
            for (int bucket = 1; bucket < end; bucket++) {
                bits += counts[bucket] * (order + Math.max(1, 2 * (bucket - 1 - order)));
            }
            return bits;
        }
    }
}
