package dev.covey.ecs.internal.transform;

/** Three dimensions. A local transform is a position, a quaternion and a scale, and a global one is a position and three axes. */
public final class Volume implements Space {
    private static final int ROTATION = 3;
    private static final int SCALE = 7;
    private static final int X_AXIS = 3;
    private static final int Y_AXIS = 6;
    private static final int Z_AXIS = 9;

    @Override
    public void place(float[] parent, float[] child, float[] placed) {
        direct(parent, child[0], child[1], child[2], 1, placed, 0);
        for (int i = 0; i < X_AXIS; i++) {
            placed[i] += parent[i];
        }
        float x = child[ROTATION];
        float y = child[ROTATION + 1];
        float z = child[ROTATION + 2];
        float w = child[ROTATION + 3];
        float square = dot(child, child);
        float s = square == 0 ? 0 : 2 / square;
        direct(parent, 1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y), child[SCALE], placed, X_AXIS);
        direct(
                parent,
                s * (x * y - w * z),
                1 - s * (x * x + z * z),
                s * (y * z + w * x),
                child[SCALE + 1],
                placed,
                Y_AXIS);
        direct(
                parent,
                s * (x * z + w * y),
                s * (y * z - w * x),
                1 - s * (x * x + y * y),
                child[SCALE + 2],
                placed,
                Z_AXIS);
    }

    @Override
    public void blend(float[] from, float[] to, float fraction) {
        normalize(from);
        normalize(to);
        float go = dot(from, to) < 0 ? -fraction : fraction;
        for (int i = 0; i < to.length; i++) {
            to[i] = i >= ROTATION && i < SCALE
                    ? from[i] * (1 - fraction) + to[i] * go
                    : from[i] + (to[i] - from[i]) * fraction;
        }
        normalize(to);
    }

    private static void direct(float[] parent, float x, float y, float z, float scale, float[] placed, int at) {
        for (int i = 0; i < X_AXIS; i++) {
            placed[at + i] = parent[X_AXIS + i] * (x * scale)
                    + parent[Y_AXIS + i] * (y * scale)
                    + parent[Z_AXIS + i] * (z * scale);
        }
    }

    private static void normalize(float[] local) {
        float length = (float) StrictMath.sqrt(dot(local, local));
        for (int i = ROTATION; i < SCALE; i++) {
            local[i] = length == 0 ? 0 : local[i] / length;
        }
        if (length == 0) {
            local[SCALE - 1] = 1;
        }
    }

    /** Returns the dot product of two local transforms' rotations. */
    private static float dot(float[] left, float[] right) {
        return left[ROTATION] * right[ROTATION]
                + left[ROTATION + 1] * right[ROTATION + 1]
                + left[ROTATION + 2] * right[ROTATION + 2]
                + left[ROTATION + 3] * right[ROTATION + 3];
    }
}
