package dev.covey.rng;

import dev.covey.ecs.platform.Intrinsics;

/** The ChaCha block function at 8 rounds. It is written out in full so that all sixteen words stay in registers. */
final class ChaChaBlock {
    static final int BYTES = 64;

    private static final int DOUBLE_ROUNDS = 4;
    private static final int SIGMA_0 = 0x61707865;
    private static final int SIGMA_1 = 0x3320646e;
    private static final int SIGMA_2 = 0x79622d32;
    private static final int SIGMA_3 = 0x6b206574;

    private ChaChaBlock() {}

    /** Writes one block of the stream whose key is in {@code seed[0..3]} and whose nonce is in {@code seed[4]}. */
    static void write(long[] seed, long counter, byte[] out, int at) {
        int x0 = SIGMA_0;
        int x1 = SIGMA_1;
        int x2 = SIGMA_2;
        int x3 = SIGMA_3;
        int x4 = low(seed[0]);
        int x5 = high(seed[0]);
        int x6 = low(seed[1]);
        int x7 = high(seed[1]);
        int x8 = low(seed[2]);
        int x9 = high(seed[2]);
        int x10 = low(seed[3]);
        int x11 = high(seed[3]);
        int x12 = low(counter);
        int x13 = high(counter);
        int x14 = low(seed[4]);
        int x15 = high(seed[4]);
        for (int round = 0; round < DOUBLE_ROUNDS; round++) {
            // Columns.
            x0 += x4;
            x12 = Integer.rotateLeft(x12 ^ x0, 16);
            x8 += x12;
            x4 = Integer.rotateLeft(x4 ^ x8, 12);
            x0 += x4;
            x12 = Integer.rotateLeft(x12 ^ x0, 8);
            x8 += x12;
            x4 = Integer.rotateLeft(x4 ^ x8, 7);

            x1 += x5;
            x13 = Integer.rotateLeft(x13 ^ x1, 16);
            x9 += x13;
            x5 = Integer.rotateLeft(x5 ^ x9, 12);
            x1 += x5;
            x13 = Integer.rotateLeft(x13 ^ x1, 8);
            x9 += x13;
            x5 = Integer.rotateLeft(x5 ^ x9, 7);

            x2 += x6;
            x14 = Integer.rotateLeft(x14 ^ x2, 16);
            x10 += x14;
            x6 = Integer.rotateLeft(x6 ^ x10, 12);
            x2 += x6;
            x14 = Integer.rotateLeft(x14 ^ x2, 8);
            x10 += x14;
            x6 = Integer.rotateLeft(x6 ^ x10, 7);

            x3 += x7;
            x15 = Integer.rotateLeft(x15 ^ x3, 16);
            x11 += x15;
            x7 = Integer.rotateLeft(x7 ^ x11, 12);
            x3 += x7;
            x15 = Integer.rotateLeft(x15 ^ x3, 8);
            x11 += x15;
            x7 = Integer.rotateLeft(x7 ^ x11, 7);

            // Diagonals.
            x0 += x5;
            x15 = Integer.rotateLeft(x15 ^ x0, 16);
            x10 += x15;
            x5 = Integer.rotateLeft(x5 ^ x10, 12);
            x0 += x5;
            x15 = Integer.rotateLeft(x15 ^ x0, 8);
            x10 += x15;
            x5 = Integer.rotateLeft(x5 ^ x10, 7);

            x1 += x6;
            x12 = Integer.rotateLeft(x12 ^ x1, 16);
            x11 += x12;
            x6 = Integer.rotateLeft(x6 ^ x11, 12);
            x1 += x6;
            x12 = Integer.rotateLeft(x12 ^ x1, 8);
            x11 += x12;
            x6 = Integer.rotateLeft(x6 ^ x11, 7);

            x2 += x7;
            x13 = Integer.rotateLeft(x13 ^ x2, 16);
            x8 += x13;
            x7 = Integer.rotateLeft(x7 ^ x8, 12);
            x2 += x7;
            x13 = Integer.rotateLeft(x13 ^ x2, 8);
            x8 += x13;
            x7 = Integer.rotateLeft(x7 ^ x8, 7);

            x3 += x4;
            x14 = Integer.rotateLeft(x14 ^ x3, 16);
            x9 += x14;
            x4 = Integer.rotateLeft(x4 ^ x9, 12);
            x3 += x4;
            x14 = Integer.rotateLeft(x14 ^ x3, 8);
            x9 += x14;
            x4 = Integer.rotateLeft(x4 ^ x9, 7);
        }
        Intrinsics.putIntLe(out, at, x0 + SIGMA_0);
        Intrinsics.putIntLe(out, at + 4, x1 + SIGMA_1);
        Intrinsics.putIntLe(out, at + 8, x2 + SIGMA_2);
        Intrinsics.putIntLe(out, at + 12, x3 + SIGMA_3);
        Intrinsics.putIntLe(out, at + 16, x4 + low(seed[0]));
        Intrinsics.putIntLe(out, at + 20, x5 + high(seed[0]));
        Intrinsics.putIntLe(out, at + 24, x6 + low(seed[1]));
        Intrinsics.putIntLe(out, at + 28, x7 + high(seed[1]));
        Intrinsics.putIntLe(out, at + 32, x8 + low(seed[2]));
        Intrinsics.putIntLe(out, at + 36, x9 + high(seed[2]));
        Intrinsics.putIntLe(out, at + 40, x10 + low(seed[3]));
        Intrinsics.putIntLe(out, at + 44, x11 + high(seed[3]));
        Intrinsics.putIntLe(out, at + 48, x12 + low(counter));
        Intrinsics.putIntLe(out, at + 52, x13 + high(counter));
        Intrinsics.putIntLe(out, at + 56, x14 + low(seed[4]));
        Intrinsics.putIntLe(out, at + 60, x15 + high(seed[4]));
    }

    private static int low(long word) {
        return (int) word;
    }

    private static int high(long word) {
        return (int) (word >>> Integer.SIZE);
    }
}
