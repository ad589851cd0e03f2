package dev.covey.ecs.platform;

import java.util.zip.Checksum;

/** Operations that a JVM turns into single or vector instructions, and that other platforms do in plain code. */
public final class Intrinsics {
    private Intrinsics() {}

    /** Reads 4 bytes, the lowest first. */
    public static int getIntLe(byte[] bytes, int at) {
        return Platform.isJvm() ? JvmIntrinsics.getIntLe(bytes, at) : PortableIntrinsics.getIntLe(bytes, at);
    }

    /** Reads 8 bytes, the lowest first. */
    public static long getLongLe(byte[] bytes, int at) {
        return Platform.isJvm() ? JvmIntrinsics.getLongLe(bytes, at) : PortableIntrinsics.getLongLe(bytes, at);
    }

    /** Writes 4 bytes, the lowest first. */
    public static void putIntLe(byte[] bytes, int at, int value) {
        if (Platform.isJvm()) {
            JvmIntrinsics.putIntLe(bytes, at, value);
        } else {
            PortableIntrinsics.putIntLe(bytes, at, value);
        }
    }

    /** Writes 8 bytes, the lowest first. */
    public static void putLongLe(byte[] bytes, int at, long value) {
        if (Platform.isJvm()) {
            JvmIntrinsics.putLongLe(bytes, at, value);
        } else {
            PortableIntrinsics.putLongLe(bytes, at, value);
        }
    }

    /** Returns the upper 64 bits of a signed product. */
    public static long multiplyHigh(long left, long right) {
        return Platform.isJvm()
                ? JvmIntrinsics.multiplyHigh(left, right)
                : PortableIntrinsics.multiplyHigh(left, right);
    }

    /** Starts a CRC-32C. */
    public static Checksum newCrc32c() {
        return Platform.isJvm() ? JvmIntrinsics.newCrc32c() : new PortableCrc32c();
    }

    /** Returns the offset at which two ranges first differ or just one of them ends, or -1 if they are equal. */
    public static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        return Platform.isJvm()
                ? JvmIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo)
                : PortableIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    /** Returns the offset at which two ranges first differ or just one of them ends, or -1 if they are equal. */
    public static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        return Platform.isJvm()
                ? JvmIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo)
                : PortableIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    /** Returns the offset at which two ranges first differ or just one of them ends, or -1 if they are equal. */
    public static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        return Platform.isJvm()
                ? JvmIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo)
                : PortableIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }

    /** Returns the offset at which two ranges first differ or just one of them ends, or -1 if they are equal. */
    public static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        return Platform.isJvm()
                ? JvmIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo)
                : PortableIntrinsics.mismatch(a, aFrom, aTo, b, bFrom, bTo);
    }
}
