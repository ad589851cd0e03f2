package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.wire.BitWriter;

/** Chooses the {@link Coding} of one layout for baselines of one age, from how its entities have lately changed. */
final class Tuner {
    // A word is rare if it changes in fewer than one record in this many.
    private static final int RARITY = 12;
    private static final float MEMORY = 0.7f;

    private final Layout layout;
    private final Coding coding;

    // By word, how often its residual had each width, against the baseline and against the trend. Zero comes first.
    private final float[][] plain;
    private final float[][] trending;
    private float samples;

    Tuner(Layout layout) {
        this.layout = layout;
        coding = new Coding(layout);
        plain = new float[layout.size][];
        trending = new float[layout.size][];
        for (int word : layout.numberWords) {
            plain[word] = new float[layout.widths[word] + 2];
            trending[word] = new float[layout.widths[word] + 2];
        }
    }

    Coding coding() {
        return coding;
    }

    void observe(Track track, int age, long frame) {
        int newer = track.at(frame - age, frame);
        if (newer == Track.UNKNOWN) {
            return;
        }
        int span = RecordWriter.widestSpan(age);
        int older = track.at(frame - age - span, frame);
        int ratio = older == Track.UNKNOWN ? 0 : Records.ratio(age, span);
        long[] words = track.words();
        for (int word : layout.numberWords) {
            int width = layout.widths[word];
            long value = words[track.current() + word];
            long base = words[newer + word];
            long trend = ratio == 0 ? base : Records.extrapolate(base, words[older + word], ratio, width);
            plain[word][bucket(Records.fold(value - base, width))]++;
            trending[word][bucket(Records.fold(value - trend, width))]++;
        }
        samples++;
    }

    /** Chooses anew if there is news, and lets what was observed so far fade. */
    void choose() {
        if (samples < 1) {
            return;
        }
        for (int word : layout.numberWords) {
            int plainOrder = bestOrder(plain[word]);
            int trendOrder = bestOrder(trending[word]);
            boolean rare = (samples - plain[word][0]) * RARITY < samples;
            boolean trends = !rare && cost(trending[word], trendOrder) < cost(plain[word], plainOrder);
            coding.choose(word, rare, trends, trends ? trendOrder : plainOrder);
            for (int bucket = 0; bucket < plain[word].length; bucket++) {
                plain[word][bucket] *= MEMORY;
                trending[word][bucket] *= MEMORY;
            }
        }
        samples *= MEMORY;
        coding.arrange();
    }

    private static int bucket(long folded) {
        return folded == 0 ? 0 : 1 + BitWriter.widthOf(folded - 1);
    }

    // The cost falls and then rises with the order.
    private static int bestOrder(float[] counts) {
        int order = 0;
        while (order < counts.length - 3 && cost(counts, order + 1) < cost(counts, order)) {
            order++;
        }
        return order;
    }

    private static float cost(float[] counts, int order) {
        float bits = 0;
        for (int bucket = 1; bucket < counts.length; bucket++) {
            bits += counts[bucket] * (order + Math.max(1, 2 * (bucket - 1 - order)));
        }
        return bits;
    }
}
