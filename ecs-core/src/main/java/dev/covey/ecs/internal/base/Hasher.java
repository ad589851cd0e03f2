package dev.covey.ecs.internal.base;

import dev.covey.ecs.platform.Intrinsics;

/** A 64-bit hash over a sequence of values: xxHash64's round for single values, wyhash's for bulk. It detects accidents, not forgery. */
public final class Hasher {
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_3 = 0x165667B19E3779F9L;
    private static final long BULK_SECRET = 0x8BB84B93962EACC9L;

    private long state = PRIME_3;

    public Hasher add(long value) {
        state = Long.rotateLeft(state + value * PRIME_2, 31) * PRIME_1;
        return this;
    }

    public Hasher add(String text) {
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
        return add(text.length());
    }

    /** Adds the first {@code length} bytes, in four lanes so that the multiplications overlap. */
    public Hasher add(byte[] bytes, int length) {
        long first = PRIME_1;
        long second = PRIME_2;
        long third = PRIME_3;
        long fourth = ~PRIME_1;
        int at = 0;
        for (; at < length - 63; at += 64) {
            first = fold(first, bytes, at);
            second = fold(second, bytes, at + 16);
            third = fold(third, bytes, at + 32);
            fourth = fold(fourth, bytes, at + 48);
        }
        for (; at < length - 7; at += 8) {
            add(Intrinsics.getLongLe(bytes, at));
        }
        for (; at < length; at++) {
            add(bytes[at]);
        }
        return add(first).add(second).add(third).add(fourth).add(length);
    }

    public long value() {
        long hash = (state ^ (state >>> 33)) * PRIME_2;
        hash = (hash ^ (hash >>> 29)) * PRIME_3;
        return hash ^ (hash >>> 32);
    }

    private static long fold(long lane, byte[] bytes, int at) {
        long left = lane ^ Intrinsics.getLongLe(bytes, at);
        long right = BULK_SECRET ^ Intrinsics.getLongLe(bytes, at + 8);
        return (left * right) ^ Intrinsics.multiplyHigh(left, right);
    }
}
