package dev.covey.net.internal.server;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.ecs.grid.SpatialGrid3;
import dev.covey.net.internal.schema.Numbers;
import java.util.List;
import java.util.function.Consumer;

/** Where the replicated entities are in this frame. It is built once, and then searched by all threads. */
final class Proximity {
    private final Radius radius;
    private final ColumnWatch positions;
    private final Sources sources;
    private final SpatialGrid grid;

    Proximity(Radius radius, PluginAccess access, Sources sources) {
        this.radius = radius;
        this.sources = sources;
        positions = access.watch(radius.position());
        // Cells of half the radius hug the circle closely enough, and a line of them is one range.
        grid = radius.columns().size() <= 2
                ? new SpatialGrid2(radius.enter() / 2)
                : new SpatialGrid3(radius.enter() / 2);
    }

    /** Reads every position, and names the entities that their owners look from. */
    void rebuild(Consumer<Source> viewpoints) {
        grid.rebuild(() -> positions.blocks().forEach(block -> place(block, viewpoints)));
    }

    /** Finds what is near enough to come into view. */
    Neighbors around(Source viewpoint, Neighbors found) {
        return grid instanceof SpatialGrid2 plane
                ? plane.within(viewpoint.x, viewpoint.y, radius.enter(), found)
                : ((SpatialGrid3) grid).within(viewpoint.x, viewpoint.y, viewpoint.z, radius.enter(), found);
    }

    /** Returns whether an entity is near enough to one of a client's viewpoints to stay in view. */
    boolean keeps(Source source, List<Source> viewpoints) {
        for (int i = 0; i < viewpoints.size(); i++) {
            Source viewpoint = viewpoints.get(i);
            float x = source.x - viewpoint.x;
            float y = source.y - viewpoint.y;
            float z = source.z - viewpoint.z;
            if (x * x + y * y + z * z <= radius.leave() * radius.leave()) {
                return true;
            }
        }
        return false;
    }

    private void place(ColumnWatch.Block block, Consumer<Source> viewpoints) {
        Object xs = block.array(radius.columns().get(0));
        Object ys = radius.columns().size() > 1 ? block.array(radius.columns().get(1)) : null;
        Object zs = grid instanceof SpatialGrid3 ? block.array(radius.columns().get(2)) : null;
        long[] entities = block.entities();
        for (int row = 0, size = block.size(); row < size; row++) {
            Source source = sources.get(entities[row]);
            source.x = (float) Numbers.read(xs, row);
            source.y = ys == null ? 0 : (float) Numbers.read(ys, row);
            source.z = zs == null ? 0 : (float) Numbers.read(zs, row);
            if (source.shared != null
                    && Float.isFinite(source.x)
                    && Float.isFinite(source.y)
                    && Float.isFinite(source.z)) {
                if (grid instanceof SpatialGrid2 plane) {
                    plane.add(Entity.fromBits(source.key), source.x, source.y);
                } else {
                    ((SpatialGrid3) grid).add(Entity.fromBits(source.key), source.x, source.y, source.z);
                }
                if (source.viewpoint && source.owner >= 0) {
                    viewpoints.accept(source);
                }
            }
        }
    }
}
