package dev.covey.ecs.transform;

import dev.covey.ecs.Component;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Transient;

/**
 * Where to draw an entity in this frame, in 2D. The {@link TransformPlugin} gives it to each entity that has a
 * {@link GlobalTransform2}, between {@link Schedules#UPDATE} and {@link Schedules#POST_UPDATE}.
 *
 * @param pose its place in the world, between the last two ticks
 */
@Component(mutable = false)
@Transient
public record DrawnTransform2(GlobalTransform2 pose) {}
