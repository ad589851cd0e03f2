/**
 * The objects that systems receive, each behind an interface of the root. They check the thread and convert between entities and keys,
 * and keep no state of the world.
 */
@NullMarked
package dev.covey.ecs.internal.parameter;

import org.jspecify.annotations.NullMarked;
