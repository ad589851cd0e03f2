/**
 * Queues that carry messages and removals between systems. Each type has a {@code Channel} with two queues. The
 * simulation's is state, and is restored. Presentation's is not, so what a frame reads can never change a tick.
 */
@NullMarked
package dev.covey.ecs.internal.message;

import org.jspecify.annotations.NullMarked;
