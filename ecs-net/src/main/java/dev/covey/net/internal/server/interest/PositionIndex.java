package dev.covey.net.internal.server.interest;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.ecs.grid.SpatialGrid3;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Numbers;
import dev.covey.net.internal.server.capture.CapturedEntities;
import dev.covey.net.internal.server.capture.Tracks;
import java.util.List;
import org.agrona.collections.LongArrayList;

/** Where the replicated entities are in this revision. It is built once, and then searched by all threads. */
public final class PositionIndex {
    private static final int AXES = 3;

    private final Radius radius;
    private final ColumnWatch positions;
    private final CapturedEntities entities;
    private final SpatialGrid grid;
    // The entities with children are kept apart, replicated or not, as a view must know of them first.
    private final SpatialGrid parentGrid;
    private final LongArrayList parents = new LongArrayList();
    private final float leaveSquared;

    // By entity index.
    private float[] places = {};

    public PositionIndex(Radius radius, PluginAccess access, CapturedEntities entities) {
        this.radius = radius;
        this.entities = entities;
        positions = access.watch(radius.position());
        leaveSquared = radius.leave() * radius.leave();
        grid = newGrid(radius);
        parentGrid = newGrid(radius);
    }

    public boolean isSharedByTeams() {
        return radius.sharedByTeams();
    }

    /** Returns the task that builds it anew. That may run on any thread, before the world next changes. */
    public Runnable rebuilder() {
        List<ColumnWatch.Block> blocks = positions.blocks();
        return () -> rebuild(blocks);
    }

    private void rebuild(List<ColumnWatch.Block> blocks) {
        places = places.length >= AXES * entities.indexSpace() ? places : new float[AXES * entities.indexSpace()];
        parents.clear();
        grid.rebuild(() -> blocks.forEach(this::place));
        if (hasParents()) {
            parentGrid.rebuild(() -> parents.forEachOrderedLong(key -> add(parentGrid, key)));
        }
    }

    /** Returns whether an entity is at a finite place. */
    public boolean isSomewhere(int index) {
        return Float.isFinite(places[AXES * index])
                && Float.isFinite(places[AXES * index + 1])
                && Float.isFinite(places[AXES * index + 2]);
    }

    boolean hasParents() {
        return !parents.isEmpty();
    }

    /** Finds the entities with no children that are near enough to an entity to come into its view. */
    Neighbors around(int viewpoint, Neighbors found) {
        return search(grid, viewpoint, found);
    }

    /** Finds those with children, if it {@link #hasParents}. */
    Neighbors parentsAround(int viewpoint, Neighbors found) {
        return search(parentGrid, viewpoint, found);
    }

    /** Returns whether an entity is near enough to another to stay in its view. */
    boolean keeps(int viewpoint, int index) {
        float x = places[AXES * index] - places[AXES * viewpoint];
        float y = places[AXES * index + 1] - places[AXES * viewpoint + 1];
        float z = places[AXES * index + 2] - places[AXES * viewpoint + 2];
        return x * x + y * y + z * z <= leaveSquared;
    }

    /** Marks each of the first indices that is near enough to an entity to stay in its view. Negative ones are passed over. */
    void markKept(int viewpoint, int[] indices, int count, int[] marks, int mark) {
        float[] at = places;
        float centreX = at[AXES * viewpoint];
        float centreY = at[AXES * viewpoint + 1];
        float centreZ = at[AXES * viewpoint + 2];
        for (int i = 0; i < count; i++) {
            int index = indices[i];
            if (index >= 0) {
                float x = at[AXES * index] - centreX;
                float y = at[AXES * index + 1] - centreY;
                float z = at[AXES * index + 2] - centreZ;
                if (x * x + y * y + z * z <= leaveSquared) {
                    marks[index] = mark;
                }
            }
        }
    }

    private void place(ColumnWatch.Block block) {
        Object xs = block.array(radius.columns().get(0));
        Object ys = radius.columns().size() > 1 ? block.array(radius.columns().get(1)) : null;
        Object zs = grid instanceof SpatialGrid3 ? block.array(radius.columns().get(2)) : null;
        long[] keys = block.entities();
        for (int row = 0, size = block.size(); row < size; row++) {
            int index = Records.indexOf(keys[row]);
            int at = AXES * index;
            places[at] = (float) Numbers.read(xs, row);
            places[at + 1] = ys == null ? 0 : (float) Numbers.read(ys, row);
            places[at + 2] = zs == null ? 0 : (float) Numbers.read(zs, row);
            if (!isSomewhere(index)) {
                continue;
            }
            if (entities.hierarchy.isParent(keys[row])) {
                parents.addLong(keys[row]);
            } else if (entities.sharedTrack(keys[row]) != Tracks.NONE) {
                add(grid, keys[row]);
            }
        }
    }

    private void add(SpatialGrid to, long key) {
        int at = AXES * Records.indexOf(key);
        if (to instanceof SpatialGrid2 plane) {
            plane.add(Entity.fromBits(key), places[at], places[at + 1]);
        } else {
            ((SpatialGrid3) to).add(Entity.fromBits(key), places[at], places[at + 1], places[at + 2]);
        }
    }

    private Neighbors search(SpatialGrid in, int viewpoint, Neighbors found) {
        int at = AXES * viewpoint;
        return in instanceof SpatialGrid2 plane
                ? plane.within(places[at], places[at + 1], radius.enter(), found)
                : ((SpatialGrid3) in).within(places[at], places[at + 1], places[at + 2], radius.enter(), found);
    }

    // Cells of half the radius hug the circle closely enough, and a line of them is one range.
    private static SpatialGrid newGrid(Radius radius) {
        return radius.columns().size() <= 2
                ? new SpatialGrid2(radius.enter() / 2)
                : new SpatialGrid3(radius.enter() / 2);
    }
}
