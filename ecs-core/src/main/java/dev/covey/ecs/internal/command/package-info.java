/**
 * Changes to a world's structure, and all that they set off. Every change goes through {@code Mutator}, at once or from
 * a {@code CommandBuffer}. {@code Inserter} and {@code Remover} make it and run the {@code Hooks}. What those queue
 * waits in {@code FollowOns} until the change is complete.
 *
 * <p>A change is checked before anything moves, so a refused one leaves the world as it was. A hook always sees a world
 * in which every entity has its components and every link its target.
 */
@NullMarked
package dev.covey.ecs.internal.command;

import org.jspecify.annotations.NullMarked;
