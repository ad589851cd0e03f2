package dev.covey.ecs.internal.transform;

import dev.covey.ecs.Entity;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Presentation's side of a space. It starts with the first frame, so an app that only ticks pays nothing for it. */
public final class Drawing {
    private final Nodes nodes;
    private final Class<?> drawnType;
    private final Class<?> jumpMarker;
    private @Nullable DrawnPoses poses;

    /** Takes a transient type with the columns of the global transform, and the component whose insert means a teleport. */
    public Drawing(Nodes nodes, Class<?> drawnType, Class<?> jumpMarker) {
        this.drawnType = drawnType;
        this.nodes = nodes;
        this.jumpMarker = jumpMarker;
    }

    public void endTick() {
        if (poses != null) {
            poses.history.endTick();
        }
    }

    public void afterRestore() {
        if (poses != null) {
            poses.history.startOver();
        }
    }

    /**
     * Places every node for a frame.
     *
     * @param remote gives the transform to draw, for one that comes from a server
     */
    public void frame(float overstep, BiFunction<Entity, Object, Object> remote) {
        if (poses == null) {
            poses = new DrawnPoses(nodes, drawnType, new PoseHistory(nodes, jumpMarker));
        }
        poses.update(overstep, remote);
    }
}
