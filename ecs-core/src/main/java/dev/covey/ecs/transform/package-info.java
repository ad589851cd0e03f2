/**
 * Where entities are, in 2D and 3D. A game writes an entity's transform, which is relative to its parent, and the
 * {@link dev.covey.ecs.transform.TransformPlugin} keeps its global and its drawn transform.
 *
 * <p>All of it is {@code float} arithmetic and {@link dev.covey.ecs.math.PortableMath}, so every platform computes
 * the same bits. It calls the {@code double} functions, because stored replays depend on their last bit.
 */
@NullMarked
package dev.covey.ecs.transform;

import org.jspecify.annotations.NullMarked;
