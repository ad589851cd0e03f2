/**
 * Saves, scenes, their migration to a changed game, and tools that look into them.
 *
 * <p>{@link dev.covey.ecs.save.Saves} writes and loads a whole game, and a {@link dev.covey.ecs.save.Scene} is a group
 * of entities. {@link dev.covey.ecs.save.Migrations} brings older files up to date. A load either succeeds whole, or
 * throws and changes nothing.
 */
@NullMarked
package dev.covey.ecs.save;

import org.jspecify.annotations.NullMarked;
