package dev.covey.ecs.math;

/**
 * Multiplies a huge angle by 2/π, by Payne and Hanek's method: the constant's leading bits only add whole turns, so they are
 * skipped. The result is the number of quarter turns modulo 4, in fixed point, with the point after the second bit.
 */
final class QuarterTurns {
    private static final long LOW_HALF = 0xFFFF_FFFFL;

    // One word before the point, and enough after it for the largest double.
    private static final long[] TWO_OVER_PI = {
        0,
        0xA2F9836E4E441529L,
        0xFC2757D1F534DDC0L,
        0xDB6295993C439041L,
        0xFE5163ABDEBBC561L,
        0xB7246E3A424DD2E0L,
        0x06492EEA09D1921CL,
        0xFE1DEB1CB129A73EL,
        0xE88235F52EBB4484L,
        0xE99C7026B45F7E41L,
        0x3991D639835339F4L,
        0x9C845F8BBDF9283BL,
        0x1FF897FFDE05980FL,
        0xEF2F118B5A0A6D1FL,
        0x6D367ECF27CB09B7L,
        0x4F463F669E5FEA2DL,
        0x7527BAC7EBE5F17BL,
        0x3D0739F78A5292EAL,
        0x6BFB5FB11F8D5D08L,
        0x56033046FC7B6BABL,
        0xF0CFBC209AF4361DL
    };

    private QuarterTurns() {}

    /** Returns the first 64 bits for a finite angle of at least 1. The sign is ignored. */
    static long ofFloat(float radians) {
        int unusedBits = 29;
        long digits = digits(radians) >>> unusedBits;
        int start = firstBit(radians) + unusedBits;
        long next = digits * (window(start + Long.SIZE) >>> Integer.SIZE);
        return digits * window(start) + (next >>> Integer.SIZE);
    }

    /** Returns the first 64 bits for a finite angle of at least 1, given those that follow. */
    static long high(double radians, long low) {
        long digits = digits(radians);
        int start = firstBit(radians);
        long second = window(start + Long.SIZE);
        long carry = Long.compareUnsigned(low, digits * second) < 0 ? 1 : 0;
        return digits * window(start) + productHigh(digits, second) + carry;
    }

    /** Returns the second 64 bits for a finite angle of at least 1. */
    static long low(double radians) {
        long digits = digits(radians);
        int start = firstBit(radians);
        return digits * window(start + Long.SIZE) + productHigh(digits, window(start + 2 * Long.SIZE));
    }

    private static long digits(double radians) {
        return (Bits.of(radians) & Bits.FRACTION) | (1L << Bits.FRACTION_BITS);
    }

    /** Returns the place in the table of the bit whose product with the angle's last digit is 2. */
    private static int firstBit(double radians) {
        return Long.SIZE - 2 + Bits.exponent(radians) - Bits.FRACTION_BITS;
    }

    private static long window(int firstBit) {
        int word = firstBit >>> 6;
        int shift = firstBit & 63;
        // Two shifts, as one by 64 would do nothing.
        return (TWO_OVER_PI[word] << shift) | (TWO_OVER_PI[word + 1] >>> 1 >>> (63 - shift));
    }

    /** Returns the upper half of an unsigned product. */
    private static long productHigh(long a, long b) {
        long lower = (a >>> 32) * (b & LOW_HALF) + (((a & LOW_HALF) * (b & LOW_HALF)) >>> 32);
        long middle = (a & LOW_HALF) * (b >>> 32) + (lower & LOW_HALF);
        return (a >>> 32) * (b >>> 32) + (lower >>> 32) + (middle >>> 32);
    }
}
