/**
 * Carries transforms down the tree of {@code ChildOf}. A {@code Space} is the arithmetic of 2D or 3D on {@code FloatRows}, and {@code Nodes} are
 * the entities in it. {@code MovedNodes} finds what has changed, and {@code SubtreeOrder} puts all below that in order.
 * {@code Propagation} then writes the simulation's global transforms, and {@code Drawing} a frame's, from a {@code PoseHistory}.
 */
@NullMarked
package dev.covey.ecs.internal.transform;

import org.jspecify.annotations.NullMarked;
