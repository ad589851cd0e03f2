package dev.covey.ecs.transform;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.Transient;

/**
 * The resource through which a {@link Replica} says how to draw the transforms that come from its server, as those keep
 * another time than its own ticks. A network client provides it.
 */
@Transient
public interface RemoteTransforms {
    /** Returns the local or global transform to draw in this frame, given the one that the entity has. */
    <T> T toDraw(Entity entity, T current);
}
