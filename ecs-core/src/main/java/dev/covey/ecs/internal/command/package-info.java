/** Changes to a world's structure, now or deferred, and all that they set off: hooks, relationships and observers. */
@NullMarked
package dev.covey.ecs.internal.command;

import org.jspecify.annotations.NullMarked;
