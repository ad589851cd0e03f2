package dev.covey.ecs.grid;

import dev.covey.ecs.Entity;

/** A {@link SpatialGrid} in space. */
public non-sealed class SpatialGrid3 extends SpatialGrid {
    /** Creates an empty grid. Searches are fastest with cells about as large as their usual radius. */
    public SpatialGrid3(float cellSize) {
        super(cellSize, false);
    }

    /** Adds a point, inside {@link #rebuild}. */
    public final void add(Entity entity, float x, float y, float z) {
        addPoint(entity, x, y, z);
    }

    /** Fills {@code found} with the points at most {@code radius} away, and returns it. */
    public final Neighbors within(float x, float y, float z, float radius, Neighbors found) {
        return search(x, y, z, radius, found);
    }
}
