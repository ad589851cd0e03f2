package dev.covey.ecs.platform;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** The JVM's half of {@link Intrinsics}. */
final class JvmIntrinsics {
    private JvmIntrinsics() {}

    static int getIntLe(byte[] bytes, int at) {
        return (int) Ints.VIEW.get(bytes, at);
    }

    static long getLongLe(byte[] bytes, int at) {
        return (long) Longs.VIEW.get(bytes, at);
    }

    static void putIntLe(byte[] bytes, int at, int value) {
        Ints.VIEW.set(bytes, at, value);
    }

    static void putLongLe(byte[] bytes, int at, long value) {
        Longs.VIEW.set(bytes, at, value);
    }

    static long multiplyHigh(long left, long right) {
        return Math.multiplyHigh(left, right);
    }

    static Checksum newCrc32c() {
        return new CRC32C();
    }

    static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        return Arrays.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        return Arrays.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        return Arrays.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        return Arrays.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    // Making a handle takes milliseconds of a game's start, so each waits for its first use.
    private static final class Ints {
        static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    }

    private static final class Longs {
        static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    }
}
