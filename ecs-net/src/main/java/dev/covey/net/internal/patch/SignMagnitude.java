package dev.covey.net.internal.patch;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The format's integers: eight little-endian bytes, of which the top bit is the sign and the rest the absolute value. */
public final class SignMagnitude {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private SignMagnitude() {}

    public static long read(byte[] bytes, int offset) {
        long bits = (long) LONGS.get(bytes, offset);
        return bits < 0 ? -(bits & Long.MAX_VALUE) : bits;
    }

    static void write(long value, byte[] bytes, int offset) {
        LONGS.set(bytes, offset, value < 0 ? -value | Long.MIN_VALUE : value);
    }
}
