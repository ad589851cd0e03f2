package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;

/** How one datagram codes the changes of one layout. The server chooses it from the data, and sends it ahead of them. */
public final class Coding {
    public final Layout layout;

    /** For each word: whether it is coded against its trend and not its baseline, and the order of its Golomb code. */
    public final boolean[] trending;

    public final int[] orders;

    /** The words that change often, then those that change rarely. One bit tells whether any of the latter did. */
    public final int[] sequence;

    private final boolean[] rare;
    private int frequentCount;

    public Coding(Layout layout) {
        this.layout = layout;
        trending = new boolean[layout.size];
        orders = new int[layout.size];
        rare = new boolean[layout.size];
        sequence = layout.numberWords.clone();
        frequentCount = sequence.length;
        for (int word : sequence) {
            orders[word] = layout.widths[word] / 4;
        }
    }

    public static Coding read(Layout layout, BitReader in) {
        Coding coding = new Coding(layout);
        for (int word : layout.numberWords) {
            coding.rare[word] = in.readBit();
            if (layout.widths[word] > 1) {
                coding.trending[word] = !coding.rare[word] && in.readBit();
                coding.orders[word] = in.readBelow(layout.widths[word], "a code's order");
            }
        }
        coding.arrange();
        return coding;
    }

    public void write(BitWriter out) {
        for (int word : layout.numberWords) {
            out.writeBit(rare[word]);
            if (layout.widths[word] > 1) {
                if (!rare[word]) {
                    out.writeBit(trending[word]);
                }
                out.writeUnsigned(orders[word]);
            }
        }
    }

    /** Returns how many of the {@link #sequence} change often. */
    public int frequentCount() {
        return frequentCount;
    }

    /** Chooses a word's code. Call {@link #arrange} afterwards. */
    public void choose(int word, boolean isRare, boolean isTrending, int order) {
        rare[word] = isRare;
        trending[word] = isTrending && !isRare && layout.widths[word] > 1;
        orders[word] = order;
    }

    public void arrange() {
        int placed = 0;
        for (int word : layout.numberWords) {
            if (!rare[word]) {
                sequence[placed++] = word;
            }
        }
        frequentCount = placed;
        for (int word : layout.numberWords) {
            if (rare[word]) {
                sequence[placed++] = word;
            }
        }
    }

    /** Writes a {@linkplain Records#fold folded} residual. */
    public void writeResidual(int word, long folded, BitWriter out) {
        out.writeBit(folded != 0);
        if (folded != 0 && layout.widths[word] > 1) {
            out.writeGolomb(folded - 1, orders[word]);
        }
    }

    public long readResidual(int word, BitReader in) {
        return !in.readBit() ? 0 : layout.widths[word] > 1 ? in.readGolomb(orders[word]) + 1 : 1;
    }
}
