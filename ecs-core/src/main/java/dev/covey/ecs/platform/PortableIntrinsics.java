package dev.covey.ecs.platform;

/** The half of {@link Intrinsics} that runs everywhere. */
final class PortableIntrinsics {
    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private PortableIntrinsics() {}

    static int getIntLe(byte[] bytes, int at) {
        return (bytes[at] & 0xFF)
                | ((bytes[at + 1] & 0xFF) << 8)
                | ((bytes[at + 2] & 0xFF) << 16)
                | (bytes[at + 3] << 24);
    }

    static long getLongLe(byte[] bytes, int at) {
        return (getIntLe(bytes, at) & LOW_HALF) | ((long) getIntLe(bytes, at + Integer.BYTES) << Integer.SIZE);
    }

    static void putIntLe(byte[] bytes, int at, int value) {
        bytes[at] = (byte) value;
        bytes[at + 1] = (byte) (value >> 8);
        bytes[at + 2] = (byte) (value >> 16);
        bytes[at + 3] = (byte) (value >> 24);
    }

    static void putLongLe(byte[] bytes, int at, long value) {
        putIntLe(bytes, at, (int) value);
        putIntLe(bytes, at + Integer.BYTES, (int) (value >> Integer.SIZE));
    }

    // Long multiplication with digits of 32 bits, of which the upper are signed.
    static long multiplyHigh(long left, long right) {
        long leftHigh = left >> 32;
        long leftLow = left & LOW_HALF;
        long rightHigh = right >> 32;
        long rightLow = right & LOW_HALF;
        long first = leftHigh * rightLow + ((leftLow * rightLow) >>> 32);
        long second = leftLow * rightHigh + (first & LOW_HALF);
        return leftHigh * rightHigh + (first >> 32) + (second >> 32);
    }

    static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int common = Math.min(aTo - aFrom, bTo - bFrom);
        int same = 0;
        while (same < common && a[aFrom + same] == b[bFrom + same]) {
            same++;
        }
        return mismatchAfter(same, aTo - aFrom, bTo - bFrom);
    }

    static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        int common = Math.min(aTo - aFrom, bTo - bFrom);
        int same = 0;
        while (same < common && a[aFrom + same] == b[bFrom + same]) {
            same++;
        }
        return mismatchAfter(same, aTo - aFrom, bTo - bFrom);
    }

    static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        int common = Math.min(aTo - aFrom, bTo - bFrom);
        int same = 0;
        while (same < common && a[aFrom + same] == b[bFrom + same]) {
            same++;
        }
        return mismatchAfter(same, aTo - aFrom, bTo - bFrom);
    }

    static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        int common = Math.min(aTo - aFrom, bTo - bFrom);
        int same = 0;
        while (same < common && Float.compare(a[aFrom + same], b[bFrom + same]) == 0) {
            same++;
        }
        return mismatchAfter(same, aTo - aFrom, bTo - bFrom);
    }

    private static int mismatchAfter(int same, int aLength, int bLength) {
        return same == aLength && same == bLength ? -1 : same;
    }
}
