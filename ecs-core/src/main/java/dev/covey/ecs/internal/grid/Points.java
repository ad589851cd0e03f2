package dev.covey.ecs.internal.grid;

import dev.covey.ecs.internal.base.Growth;
import java.util.Arrays;

/** Entities with a position and a velocity each. A point's numbers lie side by side, as searches land all over them. */
public final class Points {
    private static final int PLANAR_FLOATS = 4;

    public long[] entities = new long[0];
    public int size;
    private final boolean planar;
    private float[] plane = new float[0];
    private float[] depth = new float[0];

    public Points(boolean planar) {
        this.planar = planar;
    }

    public float x(int point) {
        return plane[point * PLANAR_FLOATS];
    }

    public float y(int point) {
        return plane[point * PLANAR_FLOATS + 1];
    }

    public float z(int point) {
        return planar ? 0 : depth[point * 2];
    }

    public float velocityX(int point) {
        return plane[point * PLANAR_FLOATS + 2];
    }

    public float velocityY(int point) {
        return plane[point * PLANAR_FLOATS + 3];
    }

    public float velocityZ(int point) {
        return planar ? 0 : depth[point * 2 + 1];
    }

    public float distanceSquared(int point, float x, float y, float z) {
        float dx = x(point) - x;
        float dy = y(point) - y;
        if (planar) {
            return dx * dx + dy * dy;
        }
        float dz = z(point) - z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Appends the points of a range that are near enough to {@code found}, which has room for all, and returns its count. */
    public int select(int from, int to, float x, float y, float z, float radiusSquared, int[] found, int before) {
        int limit = orderOf(radiusSquared) + 1;
        int count = before;
        for (int point = from; point < to; point++) {
            // Always written and only sometimes kept, as a branch here would be a coin toss.
            found[count] = point;
            count += (orderOf(distanceSquared(point, x, y, z)) - limit) >>> 31;
        }
        return count;
    }

    public void clear() {
        size = 0;
    }

    public void add(long entity, float x, float y, float z, float velocityX, float velocityY, float velocityZ) {
        resize(size + 1);
        set(size - 1, entity, x, y, z, velocityX, velocityY, velocityZ);
    }

    public void copy(Points source, int from, int to) {
        set(
                to,
                source.entities[from],
                source.x(from),
                source.y(from),
                source.z(from),
                source.velocityX(from),
                source.velocityY(from),
                source.velocityZ(from));
    }

    public void resize(int count) {
        if (count > entities.length) {
            grow(Growth.capacity(entities.length, count));
        }
        size = count;
    }

    // Squares compare as their bits do, with NaN last. The JIT would turn a comparison of floats into a branch.
    private static int orderOf(float square) {
        return Float.floatToRawIntBits(square) & Integer.MAX_VALUE;
    }

    private void grow(int capacity) {
        plane = Arrays.copyOf(plane, Math.multiplyExact(capacity, PLANAR_FLOATS));
        depth = Arrays.copyOf(depth, planar ? 0 : capacity * 2);
        entities = Arrays.copyOf(entities, capacity);
    }

    private void set(
            int point, long entity, float x, float y, float z, float velocityX, float velocityY, float velocityZ) {
        entities[point] = entity;
        plane[point * PLANAR_FLOATS] = x;
        plane[point * PLANAR_FLOATS + 1] = y;
        plane[point * PLANAR_FLOATS + 2] = velocityX;
        plane[point * PLANAR_FLOATS + 3] = velocityY;
        if (!planar) {
            depth[point * 2] = z;
            depth[point * 2 + 1] = velocityZ;
        }
    }
}
