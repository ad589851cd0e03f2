package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.Layout;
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

    private final Layout layout;
    private final boolean[] rare;
    private final boolean[] trending;
    private final int[] calmOrders;
    private final int[] wildOrders;
    private final long[] calmLimits;

    public Coding(Layout layout) {
        this.layout = layout;
        rare = new boolean[layout.size];
        trending = new boolean[layout.size];
        calmOrders = new int[layout.size];
        wildOrders = new int[layout.size];
        calmLimits = new long[layout.size];
        for (int word : layout.numberWords) {
            choose(word, true, false, 0, layout.widths[word] / 4);
        }
    }

    public static Coding read(Layout layout, BitReader in) {
        Coding coding = new Coding(layout);
        for (int word : layout.numberWords) {
            int width = layout.widths[word];
            boolean rare = in.readBit();
            boolean trending = width > 1 && !rare && in.readBit();
            int calm = width > 1 && !rare ? in.readBelow(width, "a code's order") : 0;
            long wild = width > 1 ? in.readGolomb(orderOfWildOrder(rare)) : 0;
            coding.choose(word, rare, trending, calm, BitReader.below(wild, width, "a code's order"));
        }
        return coding;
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
        boolean wild = in.readBit();
        int[] orders = wild ? wildOrders : calmOrders;
        long[] words = base.clone();
        for (int word : layout.numberWords) {
            if (wild || !rare[word]) {
                int width = layout.widths[word];
                long residual = readResidual(word, orders[word], in);
                words[word] =
                        (expect(word, base[word], older[word], ratio) + Records.unfold(residual)) & (-1L >>> -width);
            }
        }
        return words;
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

    private long readResidual(int word, int order, BitReader in) {
        if (!isFlagged(word, order)) {
            return in.readGolomb(order);
        } else if (!in.readBit()) {
            return 0;
        }
        return layout.widths[word] > 1 ? in.readGolomb(order) + 1 : 1;
    }

    // A wild order is itself sent in a Golomb code. Those of words that change often are mostly below 8.
    private static int orderOfWildOrder(boolean isRare) {
        return isRare ? 0 : 3;
    }

    // A bit for "as expected" pays unless a word is nearly always some way off its trend.
    private boolean isFlagged(int word, int order) {
        return order == 0 || !trending[word];
    }

    private long expect(int word, long base, long older, int ratio) {
        return trending[word] ? Records.extrapolate(base, older, ratio, layout.widths[word]) : base;
    }
}
