package dev.covey.ecs.grid;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;

/** A {@link SpatialGrid} in the plane. */
public non-sealed class SpatialGrid2 extends SpatialGrid {
    /** Creates an empty grid. Searches are fastest with cells about as large as their usual radius. */
    public SpatialGrid2(float cellSize) {
        super(cellSize, true);
    }

    /** Adds a point, inside {@link #rebuild}. */
    public final void add(Entity entity, float x, float y) {
        addPoint(entity.toBits(), x, y, 0, 0, 0, 0);
    }

    /** Adds a point with a velocity, which lets a split system read its neighbours' while it writes its own. */
    public final void add(Entity entity, float x, float y, float velocityX, float velocityY) {
        addPoint(entity.toBits(), x, y, 0, velocityX, velocityY, 0);
    }

    /** Returns a key for {@link World#sortRows} under which points that follow each other have the same neighbours. */
    public final int sortKey(float x, float y) {
        return (cell(y) << 16) + cell(x);
    }

    /** Fills {@code found} with the points at most {@code radius} away, and returns it. */
    public final Neighbors within(float x, float y, float radius, Neighbors found) {
        return search(x, y, 0, radius, found);
    }
}
