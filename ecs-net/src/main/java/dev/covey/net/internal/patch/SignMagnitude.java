package dev.covey.net.internal.patch;

import dev.covey.ecs.platform.Intrinsics;

/** The format's integers: eight little-endian bytes, of which the top bit is the sign and the rest the absolute value. */
public final class SignMagnitude {
    private SignMagnitude() {}

    public static long read(byte[] bytes, int offset) {
        long bits = Intrinsics.getLongLe(bytes, offset);
        return bits < 0 ? -(bits & Long.MAX_VALUE) : bits;
    }

    static void write(long value, byte[] bytes, int offset) {
        Intrinsics.putLongLe(bytes, offset, value < 0 ? -value | Long.MIN_VALUE : value);
    }
}
