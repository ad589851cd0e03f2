/**
 * Takes a group of entities out of a world as a scene, writes and reads it, and spawns copies of it.
 *
 * <p>Inside a scene an entity is known by its place, never by its id, so a scene means the same in any world. A capture
 * or a spawn that cannot remap a reference refuses before it changes anything.
 */
@NullMarked
package dev.covey.ecs.internal.scene;

import org.jspecify.annotations.NullMarked;
