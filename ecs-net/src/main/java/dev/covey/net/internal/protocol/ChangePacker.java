package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Arrays;

/**
 * Makes the bits of {@link Coding#writeChange} for up to 32 entities that lie side by side, each in its <em>lane</em>. It takes one
 * word of all of them at a time, so that the word's code is looked up once and no loop depends on the entity before.
 */
public final class ChangePacker {
    private static final int LANES = Integer.SIZE;

    private final long[] bits = new long[LANES];
    private final int[] lengths = new int[LANES];
    private final long[] excesses = new long[LANES];
    // By word and then by lane.
    private long[] residuals = {};

    /** Packs the lanes whose bits are set in {@code wanted}, and adds up what each type takes. */
    public void pack(
            Coding coding, long[] current, long[] base, long[] older, int wanted, int ratio, long[] bitsByType) {
        RecordShape layout = coding.layout;
        residuals = residuals.length >= LANES * layout.size ? residuals : new long[LANES * layout.size];
        int lanes = LANES - Integer.numberOfLeadingZeros(wanted);
        Arrays.fill(excesses, 0);
        for (int word : layout.numberWords) {
            if (coding.trending[word]) {
                measureTrend(coding, word, current, base, older, lanes, ratio);
            } else {
                measure(coding, word, current, base, lanes);
            }
        }
        int wild = 0;
        for (int lane = 0; lane < lanes; lane++) {
            bits[lane] = excesses[lane] >>> (Long.SIZE - 1);
            lengths[lane] = 1;
            wild |= (int) bits[lane] << lane;
        }
        for (int word : layout.numberWords) {
            int taken = append(coding, word, coding.wildOrders[word], wanted & wild);
            if (!coding.rare[word]) {
                taken += append(coding, word, coding.calmOrders[word], wanted & ~wild);
            }
            bitsByType[layout.typeIds[word]] += taken;
        }
    }

    public int length(int lane) {
        return lengths[lane];
    }

    /** Returns a lane's bits, if its {@link #length} is below 64. */
    public long bits(int lane) {
        return bits[lane];
    }

    private void measure(Coding coding, int word, long[] current, long[] base, int lanes) {
        int width = coding.layout.widths[word];
        int stride = coding.layout.size;
        long limit = coding.calmLimits[word];
        for (int lane = 0, at = word; lane < lanes; lane++, at += stride) {
            note(word, lane, Records.fold(current[at] - base[at], width), limit);
        }
    }

    private void measureTrend(
            Coding coding, int word, long[] current, long[] base, long[] older, int lanes, int ratio) {
        int width = coding.layout.widths[word];
        int stride = coding.layout.size;
        long limit = coding.calmLimits[word];
        for (int lane = 0, at = word; lane < lanes; lane++, at += stride) {
            note(
                    word,
                    lane,
                    Records.fold(current[at] - Records.extrapolate(base[at], older[at], ratio, width), width),
                    limit);
        }
    }

    private void note(int word, int lane, long residual, long calmLimit) {
        residuals[word * LANES + lane] = residual;
        excesses[lane] |= residual | (calmLimit - residual);
    }

    // Whether a residual is 0 is a coin toss, so masks take the place of branches.
    private int append(Coding coding, int word, int order, int lanes) {
        int flag = coding.isFlagged(word, order) ? 1 : 0;
        long hasCode = flag == 1 && coding.layout.widths[word] == 1 ? 0 : -1;
        int taken = 0;
        for (int left = lanes; left != 0; left &= left - 1) {
            int lane = Integer.numberOfTrailingZeros(left);
            long residual = residuals[word * LANES + lane];
            long nonZero = (residual | -residual) >> (Long.SIZE - 1);
            long coded = (nonZero | (flag - 1)) & hasCode;
            long number = residual - flag;
            long high = number >>> order;
            int width = BitWriter.widthOf(high);
            int rest = BitWriter.widthOf(high >>> 1);
            long tail = ((number & ((1L << order) - 1)) << rest) | (high & ((1L << rest) - 1));
            long code = ((((tail << 1) | 1) << width) & coded) << flag;
            int length = flag + ((width + 1 + rest + order) & (int) coded);
            bits[lane] |= (code | (nonZero & flag)) << lengths[lane];
            lengths[lane] += length;
            taken += length;
        }
        return taken;
    }
}
