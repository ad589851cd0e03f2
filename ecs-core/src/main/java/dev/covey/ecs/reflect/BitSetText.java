package dev.covey.ecs.reflect;

import dev.covey.ecs.platform.Hex;
import java.util.BitSet;
import java.util.StringJoiner;

/** The text of a {@code BitSet}: its runs of set bits, or its bytes if it is long, so that a short text never takes much memory. */
final class BitSetText {
    static final int MAX_INDEX = 65_535;

    private static final String HEX = "0x";

    private BitSetText() {}

    static String format(BitSet bits) {
        if (bits.length() > MAX_INDEX + 1) {
            return HEX + Hex.of(bits.toByteArray());
        }
        StringJoiner runs = new StringJoiner(", ");
        int first = bits.nextSetBit(0);
        while (first >= 0) {
            int last = bits.nextClearBit(first) - 1;
            runs.add(first == last ? Integer.toString(first) : first + "-" + last);
            first = bits.nextSetBit(last + 1);
        }
        return runs.toString();
    }

    /** Reads either form, or throws an {@code IllegalArgumentException}. */
    static BitSet parse(String text) {
        if (text.startsWith(HEX)) {
            return BitSet.valueOf(Hex.parse(text.substring(HEX.length())));
        }
        BitSet bits = new BitSet();
        for (String run : text.isBlank() ? new String[0] : text.split(",", -1)) {
            String[] ends = run.split("-", 2);
            int first = Integer.parseInt(ends[0].strip());
            int last = Integer.parseInt(ends[ends.length - 1].strip());
            if (first > last || last > MAX_INDEX) {
                throw new IllegalArgumentException(run);
            }
            bits.set(first, last + 1);
        }
        return bits;
    }
}
