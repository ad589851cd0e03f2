package dev.covey.net.internal.server;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.ecs.grid.SpatialGrid3;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Numbers;

/** Where the replicated entities are in this frame. It is built once, and then searched by all threads. */
final class Proximity {
    private static final int AXES = 3;

    private final Radius radius;
    private final ColumnWatch positions;
    private final Sources sources;
    private final SpatialGrid grid;
    private final float leaveSquared;

    // By entity index.
    private float[] places = {};

    Proximity(Radius radius, PluginAccess access, Sources sources) {
        this.radius = radius;
        this.sources = sources;
        positions = access.watch(radius.position());
        leaveSquared = radius.leave() * radius.leave();
        // Cells of half the radius hug the circle closely enough, and a line of them is one range.
        grid = radius.columns().size() <= 2
                ? new SpatialGrid2(radius.enter() / 2)
                : new SpatialGrid3(radius.enter() / 2);
    }

    void rebuild() {
        places = places.length >= AXES * sources.indexSpace() ? places : new float[AXES * sources.indexSpace()];
        grid.rebuild(() -> positions.blocks().forEach(this::place));
    }

    /** Returns whether an entity is at a finite place. */
    boolean isSomewhere(int index) {
        return Float.isFinite(places[AXES * index])
                && Float.isFinite(places[AXES * index + 1])
                && Float.isFinite(places[AXES * index + 2]);
    }

    /** Finds what is near enough to an entity to come into its view. */
    Neighbors around(int viewpoint, Neighbors found) {
        int at = AXES * viewpoint;
        return grid instanceof SpatialGrid2 plane
                ? plane.within(places[at], places[at + 1], radius.enter(), found)
                : ((SpatialGrid3) grid).within(places[at], places[at + 1], places[at + 2], radius.enter(), found);
    }

    /** Returns whether an entity is near enough to another to stay in its view. */
    boolean keeps(int viewpoint, int index) {
        float x = places[AXES * index] - places[AXES * viewpoint];
        float y = places[AXES * index + 1] - places[AXES * viewpoint + 1];
        float z = places[AXES * index + 2] - places[AXES * viewpoint + 2];
        return x * x + y * y + z * z <= leaveSquared;
    }

    private void place(ColumnWatch.Block block) {
        Object xs = block.array(radius.columns().get(0));
        Object ys = radius.columns().size() > 1 ? block.array(radius.columns().get(1)) : null;
        Object zs = grid instanceof SpatialGrid3 ? block.array(radius.columns().get(2)) : null;
        long[] entities = block.entities();
        for (int row = 0, size = block.size(); row < size; row++) {
            int index = Records.indexOf(entities[row]);
            int at = AXES * index;
            places[at] = (float) Numbers.read(xs, row);
            places[at + 1] = ys == null ? 0 : (float) Numbers.read(ys, row);
            places[at + 2] = zs == null ? 0 : (float) Numbers.read(zs, row);
            if (sources.sharedTrack(entities[row]) != Tracks.NONE && isSomewhere(index)) {
                if (grid instanceof SpatialGrid2 plane) {
                    plane.add(Entity.fromBits(entities[row]), places[at], places[at + 1]);
                } else {
                    ((SpatialGrid3) grid)
                            .add(Entity.fromBits(entities[row]), places[at], places[at + 1], places[at + 2]);
                }
            }
        }
    }
}
