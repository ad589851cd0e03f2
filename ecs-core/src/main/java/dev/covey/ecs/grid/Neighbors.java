package dev.covey.ecs.grid;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.grid.Points;
import java.util.Arrays;
import java.util.Objects;

/** What a search of a {@link SpatialGrid} found, valid until that grid is rebuilt. Take it as a {@code Scratch} to reuse it. */
public final class Neighbors {
    private Points points = new Points(true);
    private int[] found = new int[16];
    private float centreX;
    private float centreY;
    private float centreZ;
    private float radiusSquared;
    private int size;

    /** Creates an empty result. */
    public Neighbors() {}

    /** Returns how many were found. */
    public int size() {
        return size;
    }

    /** Returns a neighbour's entity. */
    public Entity entity(int index) {
        return Entity.fromBits(points.entities[point(index)]);
    }

    /** Returns a neighbour's first coordinate. */
    public float x(int index) {
        return points.x(point(index));
    }

    /** Returns a neighbour's second coordinate. */
    public float y(int index) {
        return points.y(point(index));
    }

    /** Returns a neighbour's third coordinate, which is 0 in the plane. */
    public float z(int index) {
        return points.z(point(index));
    }

    /** Returns the first part of the velocity that a neighbour was added with, or 0. */
    public float velocityX(int index) {
        return points.velocityX(point(index));
    }

    /** Returns the second part of the velocity that a neighbour was added with, or 0. */
    public float velocityY(int index) {
        return points.velocityY(point(index));
    }

    /** Returns the third part of the velocity that a neighbour was added with, or 0. */
    public float velocityZ(int index) {
        return points.velocityZ(point(index));
    }

    /** Returns the square of a neighbour's distance from the centre of the search. */
    public float distanceSquared(int index) {
        return points.distanceSquared(point(index), centreX, centreY, centreZ);
    }

    /** Returns the nearest neighbour other than one entity, the first found of equals, or {@link Entity#NONE}. */
    public Entity nearest(Entity except) {
        int best = -1;
        for (int i = 0; i < size; i++) {
            if (points.entities[found[i]] != except.toBits()
                    && (best < 0 || distanceSquared(i) < distanceSquared(best))) {
                best = i;
            }
        }
        return best < 0 ? Entity.NONE : entity(best);
    }

    void reset(Points searched, float x, float y, float z, float radius) {
        centreX = x;
        centreY = y;
        centreZ = z;
        radiusSquared = radius * radius;
        if (points != searched) { // Storing a reference costs a write barrier.
            points = searched;
        }
        size = 0;
    }

    /** Adds the points of a range that are near enough. */
    void collect(int from, int to) {
        if (size + to - from > found.length) {
            found = Arrays.copyOf(found, Growth.capacity(found.length, size + to - from));
        }
        size = points.select(from, to, centreX, centreY, centreZ, radiusSquared, found, size);
    }

    private int point(int index) {
        return found[Objects.checkIndex(index, size)];
    }
}
