package dev.covey.examples.netsim;

import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.World;
import dev.covey.net.ServerPlugin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the {@link Bodies} that have moved or turned by enough to show on the wire. */
final class BodyChanges {
    private final World world;
    private final Map<Entity, List<Object>> lastSeen = new HashMap<>();

    BodyChanges(World world) {
        this.world = world;
        sinceLastLook();
    }

    int sinceLastLook() {
        int changed = 0;
        for (Pose body : world.query(Pose.class)) {
            List<Object> pose =
                    List.of(ServerPlugin.quantized(body.position()), ServerPlugin.quantized(body.rotation()));
            changed += pose.equals(lastSeen.put(body.entity(), pose)) ? 0 : 1;
        }
        return changed;
    }

    @QueryData
    interface Pose {
        Entity entity();

        Bodies.Position position();

        Bodies.Rotation rotation();
    }
}
