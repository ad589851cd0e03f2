package dev.covey.ecs.internal.snapshot;

import java.nio.ByteBuffer;

/** Copies arrays of primitives to and from little-endian bytes in bulk, with every NaN written alike. */
public final class PrimitiveArrays {
    private PrimitiveArrays() {}

    /** Fills an array of any primitive type but {@code int} and {@code long} from a buffer. */
    public static void get(ByteBuffer in, Object array) {
        if (array instanceof float[] floats) {
            in.asFloatBuffer().get(floats);
        } else if (array instanceof double[] doubles) {
            in.asDoubleBuffer().get(doubles);
        } else if (array instanceof short[] shorts) {
            in.asShortBuffer().get(shorts);
        } else if (array instanceof char[] chars) {
            in.asCharBuffer().get(chars);
        } else if (array instanceof byte[] bytes) {
            in.get(bytes);
        } else {
            boolean[] flags = (boolean[]) array;
            for (int i = 0; i < flags.length; i++) {
                flags[i] = in.get(i) != 0;
            }
        }
    }

    /** Puts {@code count} elements at the start of a buffer, without moving its position. */
    public static void put(Object array, int from, int count, ByteBuffer out) {
        if (array instanceof float[] floats) {
            out.asFloatBuffer().put(floats, from, count);
            for (int i = mayHaveNan(floats, from, count) ? 0 : count; i < count; i++) {
                if (Float.isNaN(floats[from + i])) {
                    out.putFloat(i * Float.BYTES, Float.NaN);
                }
            }
        } else if (array instanceof double[] doubles) {
            out.asDoubleBuffer().put(doubles, from, count);
            for (int i = 0; i < count; i++) {
                if (Double.isNaN(doubles[from + i])) {
                    out.putDouble(i * Double.BYTES, Double.NaN);
                }
            }
        } else if (array instanceof int[] ints) {
            out.asIntBuffer().put(ints, from, count);
        } else if (array instanceof long[] longs) {
            out.asLongBuffer().put(longs, from, count);
        } else if (array instanceof short[] shorts) {
            out.asShortBuffer().put(shorts, from, count);
        } else if (array instanceof char[] chars) {
            out.asCharBuffer().put(chars, from, count);
        } else if (array instanceof byte[] bytes) {
            out.duplicate().put(bytes, from, count);
        } else {
            boolean[] flags = (boolean[]) array;
            for (int i = 0; i < count; i++) {
                out.put(i, (byte) (flags[from + i] ? 1 : 0));
            }
        }
    }

    // A NaN spreads through a sum, and adding in independent chains is several times faster than testing each value.
    private static boolean mayHaveNan(float[] values, int from, int count) {
        float first = 0;
        float second = 0;
        int end = from + count;
        int at = from;
        for (; at < end - 7; at += 8) {
            first += (values[at] + values[at + 1]) + (values[at + 2] + values[at + 3]);
            second += (values[at + 4] + values[at + 5]) + (values[at + 6] + values[at + 7]);
        }
        for (; at < end; at++) {
            first += values[at];
        }
        return Float.isNaN(first + second);
    }
}
