package dev.covey.examples.colony;

import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Vec2;

/** A hut, and where it stands. */
@QueryData
interface House {
    Entity entity();

    Growth.Hut hut();

    GlobalTransform2 place();

    default Vec2 doorstep() {
        return place().toWorld(hut().door());
    }
}
