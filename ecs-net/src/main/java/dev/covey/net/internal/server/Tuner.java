package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import java.util.stream.IntStream;

/** Chooses the {@link Coding} of one layout for baselines of one age, from how its entities have lately changed. */
final class Tuner {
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

    Tuner(Layout layout) {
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

    void observe(Page page, int track, int age, long frame) {
        int span = Records.widestSpan(age);
        long[] base = page.at(track, frame - age, frame);
        long[] older = page.at(track, frame - age - span, frame);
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
}
