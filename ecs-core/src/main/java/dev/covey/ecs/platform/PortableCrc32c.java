package dev.covey.ecs.platform;

import java.util.zip.Checksum;

/** CRC-32C from a table, for platforms without the JDK's. */
final class PortableCrc32c implements Checksum {
    // Castagnoli's polynomial, with its bits reversed.
    private static final int POLYNOMIAL = 0x82F63B78;
    private static final int[] REMAINDERS = remainders();

    private int remainder = -1;

    @Override
    public void update(int value) {
        remainder = advance(remainder, value);
    }

    @Override
    public void update(byte[] bytes, int from, int length) {
        int next = remainder;
        for (int i = 0; i < length; i++) {
            next = advance(next, bytes[from + i]);
        }
        remainder = next;
    }

    @Override
    public long getValue() {
        return ~remainder & 0xFFFF_FFFFL;
    }

    @Override
    public void reset() {
        remainder = -1;
    }

    private static int advance(int remainder, int value) {
        return REMAINDERS[(remainder ^ value) & 0xFF] ^ (remainder >>> Byte.SIZE);
    }

    private static int[] remainders() {
        int[] table = new int[1 << Byte.SIZE];
        for (int value = 0; value < table.length; value++) {
            int left = value;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                left = (left >>> 1) ^ (POLYNOMIAL & -(left & 1));
            }
            table[value] = left;
        }
        return table;
    }
}
