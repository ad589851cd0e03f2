package dev.covey.ecs.internal.storage;

import org.jspecify.annotations.Nullable;

/** The loop that takes rows out of an array, once for each kind of array. */
final class RowMoves {
    private RowMoves() {}

    /** Copies each row in turn to the next place in a target, if there is one, and fills its place with what is then the last row. */
    static void move(Object from, int[] rows, int count, int last, @Nullable Object to, int first) {
        if (from instanceof float[] values) {
            move(values, rows, count, last, (float[]) to, first);
        } else if (from instanceof int[] values) {
            move(values, rows, count, last, (int[]) to, first);
        } else if (from instanceof long[] values) {
            move(values, rows, count, last, (long[]) to, first);
        } else if (from instanceof Object[] values) {
            move(values, rows, count, last, (Object[]) to, first);
        } else if (from instanceof double[] values) {
            move(values, rows, count, last, (double[]) to, first);
        } else if (from instanceof boolean[] values) {
            move(values, rows, count, last, (boolean[]) to, first);
        } else if (from instanceof byte[] values) {
            move(values, rows, count, last, (byte[]) to, first);
        } else if (from instanceof short[] values) {
            move(values, rows, count, last, (short[]) to, first);
        } else {
            move((char[]) from, rows, count, last, (char[]) to, first);
        }
    }

    private static void move(float[] from, int[] rows, int count, int last, float @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(int[] from, int[] rows, int count, int last, int @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(long[] from, int[] rows, int count, int last, long @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(Object[] from, int[] rows, int count, int last, Object @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(double[] from, int[] rows, int count, int last, double @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(boolean[] from, int[] rows, int count, int last, boolean @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(byte[] from, int[] rows, int count, int last, byte @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(short[] from, int[] rows, int count, int last, short @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }

    private static void move(char[] from, int[] rows, int count, int last, char @Nullable [] to, int first) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (to != null) {
                to[first + i] = from[row];
            }
            from[row] = from[last - i];
        }
    }
}
