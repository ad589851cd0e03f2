package dev.covey.ecs.grid;

import dev.covey.ecs.Derived;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.grid.Points;
import java.util.Arrays;

/**
 * Finds the entities near a point. Insert a {@link SpatialGrid2} or {@link SpatialGrid3} as a resource, or a subclass of
 * one for each grid that the game needs. One system rebuilds it in every tick, and any number of threads then read it.
 *
 * <p>Results come in an order that depends only on the points and the order of adding. The grid has no bounds: its cells
 * wrap around, so a far outlier costs nothing.
 */
@Derived
@Shareable
public abstract sealed class SpatialGrid permits SpatialGrid2, SpatialGrid3 {
    private static final int MAX_CELL_BITS = 24;

    private final float cellsPerUnit;
    private final boolean planar;
    private final Points added;
    private final Points sorted;
    private int[] cellStarts = new int[2];
    private int[] cellOf = new int[0];
    private int axisBits;
    private boolean built = true;

    SpatialGrid(float cellSize, boolean planar) {
        if (!(cellSize >= Float.MIN_NORMAL && Float.isFinite(cellSize))) {
            throw new IllegalArgumentException("cellSize=" + cellSize + " is not a positive, finite number");
        }
        cellsPerUnit = 1 / cellSize;
        this.planar = planar;
        added = new Points(planar);
        sorted = new Points(planar);
    }

    /** Replaces the contents by the points that an action adds. */
    public final void rebuild(Runnable addPoints) {
        added.clear();
        built = false;
        addPoints.run();
        sort();
        built = true;
    }

    /** Returns the number of points. */
    public final int size() {
        return sorted.size;
    }

    final void addPoint(long entity, float x, float y, float z, float velocityX, float velocityY, float velocityZ) {
        if (built) {
            throw new WorldAccessException("Points can be added to a grid only inside rebuild().");
        }
        if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
            throw new InvalidDataException("Entity " + Entity.fromBits(entity) + " is at no finite place: x=" + x
                    + " y=" + y + " z=" + z + ".");
        }
        added.add(entity, x, y, z, velocityX, velocityY, velocityZ);
    }

    final Neighbors search(float x, float y, float z, float radius, Neighbors found) {
        if (!built) {
            throw new WorldAccessException("A grid cannot be searched before rebuild() has returned.");
        }
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("radius=" + radius + " is not 0 or more");
        }
        found.reset(sorted, x, y, z, radius);
        int mask = (1 << axisBits) - 1;
        int firstX = cell(x - radius) & mask;
        int endX = firstX + span(x, radius);
        int firstY = cell(y - radius);
        int lines = span(y, radius);
        for (int layer = 0, layers = planar ? 1 : span(z, radius); layer < layers; layer++) {
            int plane = planar ? 0 : ((cell(z - radius) + layer) & mask) << axisBits;
            for (int line = 0; line < lines; line++) {
                // The cells of one line are adjacent, so it is one range of points, or two where it wraps.
                int base = (plane | ((firstY + line) & mask)) << axisBits;
                found.collect(cellStarts[base + firstX], cellStarts[base + Math.min(endX, mask + 1)]);
                if (endX > mask + 1) {
                    found.collect(cellStarts[base], cellStarts[base + endX - mask - 1]);
                }
            }
        }
        return found;
    }

    final int cell(float coordinate) {
        return (int) Math.floor(coordinate * cellsPerUnit);
    }

    private int span(float centre, float radius) {
        return (int) Math.min(1L << axisBits, (long) cell(centre + radius) - cell(centre - radius) + 1);
    }

    // A counting sort, which keeps the order of adding within a cell.
    private void sort() {
        int dimensions = planar ? 2 : 3;
        int countBits = Integer.SIZE - Integer.numberOfLeadingZeros(added.size);
        axisBits = (Math.min(MAX_CELL_BITS, countBits) + dimensions - 1) / dimensions;
        int cells = 1 << (axisBits * dimensions);
        int mask = (1 << axisBits) - 1;
        cellStarts = cellStarts.length > cells ? cellStarts : new int[cells + 1];
        cellOf = cellOf.length >= added.size ? cellOf : new int[added.entities.length];
        Arrays.fill(cellStarts, 0, cells + 1, 0);
        for (int i = 0; i < added.size; i++) {
            int plane = planar ? 0 : (cell(added.z(i)) & mask) << axisBits;
            cellOf[i] = ((plane | (cell(added.y(i)) & mask)) << axisBits) | (cell(added.x(i)) & mask);
            cellStarts[cellOf[i]]++;
        }
        for (int cell = 1; cell <= cells; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        sorted.resize(added.size);
        for (int i = added.size - 1; i >= 0; i--) {
            sorted.copy(added, i, --cellStarts[cellOf[i]]);
        }
    }
}
