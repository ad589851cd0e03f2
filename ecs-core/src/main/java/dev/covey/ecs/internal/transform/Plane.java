package dev.covey.ecs.internal.transform;

import dev.covey.ecs.math.PortableMath;

/** Two dimensions. A local transform is a position, an angle and a scale, and a global one is a position and two axes. */
public final class Plane implements Space {
    private static final int ROTATION = 2;
    private static final int SCALE = 3;
    private static final int X_AXIS = 2;
    private static final int Y_AXIS = 4;
    private static final float HALF_TURN = (float) Math.PI;

    /** Returns the angle from one to another, the short way round. */
    public static float turn(float from, float to) {
        float turn = (to - from) % (2 * HALF_TURN);
        if (turn > HALF_TURN) {
            return turn - 2 * HALF_TURN;
        }
        return turn < -HALF_TURN ? turn + 2 * HALF_TURN : turn;
    }

    @Override
    public void place(float[] parent, float[] child, float[] placed) {
        float angle = child[ROTATION];
        float sin = angle == 0 ? 0 : (float) PortableMath.sin((double) angle);
        float cos = angle == 0 ? 1 : (float) PortableMath.cos((double) angle);
        direct(parent, child[0], child[1], placed, 0);
        placed[0] += parent[0];
        placed[1] += parent[1];
        direct(parent, cos * child[SCALE], sin * child[SCALE], placed, X_AXIS);
        direct(parent, -sin * child[SCALE + 1], cos * child[SCALE + 1], placed, Y_AXIS);
    }

    @Override
    public void blend(float[] from, float[] to, float fraction) {
        for (int i = 0; i < to.length; i++) {
            to[i] = from[i] + (i == ROTATION ? turn(from[i], to[i]) : to[i] - from[i]) * fraction;
        }
    }

    private static void direct(float[] parent, float x, float y, float[] placed, int at) {
        placed[at] = parent[X_AXIS] * x + parent[Y_AXIS] * y;
        placed[at + 1] = parent[X_AXIS + 1] * x + parent[Y_AXIS + 1] * y;
    }
}
