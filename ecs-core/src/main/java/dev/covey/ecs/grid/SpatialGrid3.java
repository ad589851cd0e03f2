package dev.covey.ecs.grid;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;

/** A {@link SpatialGrid} in space. */
public non-sealed class SpatialGrid3 extends SpatialGrid {
    /** Creates an empty grid. Searches are fastest with cells about as large as their usual radius. */
    public SpatialGrid3(float cellSize) {
        super(cellSize, false);
    }

    /** Adds a point, inside {@link #rebuild}. */
    public final void add(Entity entity, float x, float y, float z) {
        addPoint(entity.toBits(), x, y, z, 0, 0, 0);
    }

    /** Adds a point with a velocity, which lets a split system read its neighbours' while it writes its own. */
    public final void add(Entity entity, float x, float y, float z, float velocityX, float velocityY, float velocityZ) {
        addPoint(entity.toBits(), x, y, z, velocityX, velocityY, velocityZ);
    }

    /** Returns a key for {@link World#sortRows} under which points that follow each other have the same neighbours. */
    public final int sortKey(float x, float y, float z) {
        return (cell(z) << 20) + (cell(y) << 10) + cell(x);
    }

    /** Fills {@code found} with the points at most {@code radius} away, and returns it. */
    public final Neighbors within(float x, float y, float z, float radius, Neighbors found) {
        return search(x, y, z, radius, found);
    }
}
