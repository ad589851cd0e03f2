/** Saves, scenes, their migration to a changed game, and tools that look into them. */
@NullMarked
package dev.covey.ecs.save;

import org.jspecify.annotations.NullMarked;
