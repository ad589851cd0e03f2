package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;

/**
 * How one datagram codes the changes of one layout. The server chooses it from the data, and sends it ahead of them.
 *
 * <p>A record is <em>calm</em> when all goes on as expected. It then holds only the words that change often, in short
 * codes. After a turn or a hit it is <em>wild</em>, and holds every word, in codes for larger surprises.
 */
public final class Coding {
    // A residual is calm up to this many times the size that its calm code is made for.
    private static final int CALM_BITS = 3;
    // A step's parts, from the low bits up: the order, the flag, the width, whether it trends, and the word.
    private static final int FLAG_SHIFT = 7;
    private static final int WIDTH_SHIFT = 8;
    private static final int TREND_SHIFT = 31;
    private static final int SMALL_MASK = 127;

    final RecordShape layout;
    final boolean[] rare;
    final boolean[] trending;
    final int[] calmOrders;
    final int[] wildOrders;
    final long[] calmLimits;
    // For reading: what a calm and a wild record hold. Each step has a word's whole code in one number, which saves
    // loads.
    private final long[] calmSteps;
    private final long[] wildSteps;
    private int calmCount;

    public Coding(RecordShape layout) {
        this.layout = layout;
        rare = new boolean[layout.size];
        trending = new boolean[layout.size];
        calmOrders = new int[layout.size];
        wildOrders = new int[layout.size];
        calmLimits = new long[layout.size];
        calmSteps = new long[layout.numberWords.length];
        wildSteps = new long[layout.numberWords.length];
        for (int word : layout.numberWords) {
            choose(word, true, false, 0, layout.widths[word] / 4);
        }
    }

    /** Becomes the coding that {@link #write} wrote. */
    public void read(BitReader in) {
        calmCount = 0;
        for (int i = 0; i < wildSteps.length; i++) {
            int word = layout.numberWords[i];
            int width = layout.widths[word];
            boolean isRare = in.readBit();
            boolean isTrending = width > 1 && !isRare && in.readBit();
            int calm = width > 1 && !isRare ? in.readBelow(width, "a code's order") : 0;
            long wild = width > 1 ? in.readGolomb(orderOfWildOrder(isRare)) : 0;
            choose(word, isRare, isTrending, calm, BitReader.below(wild, width, "a code's order"));
            wildSteps[i] = step(word, wildOrders[word]);
            if (!isRare) {
                calmSteps[calmCount++] = step(word, calm);
            }
        }
    }

    public void write(BitWriter out) {
        for (int word : layout.numberWords) {
            out.writeBit(rare[word]);
            if (layout.widths[word] > 1) {
                if (!rare[word]) {
                    out.writeBit(trending[word]);
                    out.writeUnsigned(calmOrders[word]);
                }
                out.writeGolomb(wildOrders[word], orderOfWildOrder(rare[word]));
            }
        }
    }

    /**
     * Chooses a word's code.
     *
     * @param isRare whether calm records leave it out
     * @param isTrending whether it is coded against its trend, and not its baseline
     */
    public void choose(int word, boolean isRare, boolean isTrending, int calmOrder, int wildOrder) {
        rare[word] = isRare;
        trending[word] = isTrending && !isRare && layout.widths[word] > 1;
        calmOrders[word] = calmOrder;
        wildOrders[word] = wildOrder;
        calmLimits[word] = isRare ? 0 : 1L << Math.min(Long.SIZE - 2, calmOrder + CALM_BITS);
    }

    /**
     * Fills in how far each word is from where it was expected, {@linkplain Records#fold folded}, and returns whether
     * that makes a wild record. The three rows hold the entity's words from {@code at} on.
     */
    public boolean measure(long[] current, long[] base, long[] older, int at, int ratio, long[] residuals) {
        long excess = 0;
        for (int word : layout.numberWords) {
            long residual = Records.fold(
                    current[at + word] - expect(word, base[at + word], older[at + word], ratio), layout.widths[word]);
            residuals[word] = residual;
            excess |= residual | (calmLimits[word] - residual);
        }
        return excess < 0;
    }

    /** Writes what {@link #measure} found, and adds up what each type takes. */
    public void writeChange(long[] residuals, boolean wild, BitWriter out, long[] bitsByType) {
        int[] orders = wild ? wildOrders : calmOrders;
        out.writeBit(wild);
        for (int word : layout.numberWords) {
            if (wild || !rare[word]) {
                int before = out.size();
                writeResidual(word, orders[word], residuals[word], out);
                bitsByType[layout.typeIds[word]] += out.size() - before;
            }
        }
    }

    /** Reads what {@link #writeChange} wrote, and returns the new words. */
    public long[] readChange(long[] base, long[] older, int ratio, BitReader in) {
        long[] words = base.clone();
        readChange(words, 0, older, 0, ratio, in);
        return words;
    }

    /** Does that in place: {@code words} holds the baseline from {@code at} on, and then the new words. */
    public void readChange(long[] words, int at, long[] older, int olderAt, int ratio, BitReader in) {
        boolean wild = in.readBit();
        long[] steps = wild ? wildSteps : calmSteps;
        for (int i = 0, count = wild ? steps.length : calmCount; i < count; i++) {
            int code = (int) steps[i];
            int word = (int) (steps[i] >>> Integer.SIZE);
            int width = (code >>> WIDTH_SHIFT) & SMALL_MASK;
            long residual = width == 1 ? in.read(1) : in.readGolomb(code & SMALL_MASK, (code >>> FLAG_SHIFT) & 1);
            long expected =
                    Records.extrapolate(words[at + word], older[olderAt + word], ratio & (code >> TREND_SHIFT), width);
            words[at + word] = (expected + Records.unfold(residual)) & (-1L >>> -width);
        }
    }

    private void writeResidual(int word, int order, long residual, BitWriter out) {
        if (isFlagged(word, order)) {
            out.writeBit(residual != 0);
            if (residual != 0 && layout.widths[word] > 1) {
                out.writeGolomb(residual - 1, order);
            }
        } else {
            out.writeGolomb(residual, order);
        }
    }

    private long step(int word, int order) {
        return ((long) word << Integer.SIZE)
                | ((trending[word] ? 1L : 0) << TREND_SHIFT)
                | ((long) layout.widths[word] << WIDTH_SHIFT)
                | ((isFlagged(word, order) ? 1L : 0) << FLAG_SHIFT)
                | order;
    }

    // A wild order is itself sent in a Golomb code. Those of words that change often are mostly below 8.
    private static int orderOfWildOrder(boolean isRare) {
        return isRare ? 0 : 3;
    }

    // A bit for "as expected" pays unless a word is nearly always some way off its trend.
    boolean isFlagged(int word, int order) {
        return order == 0 || !trending[word];
    }

    private long expect(int word, long base, long older, int ratio) {
        return trending[word] ? Records.extrapolate(base, older, ratio, layout.widths[word]) : base;
    }
}
