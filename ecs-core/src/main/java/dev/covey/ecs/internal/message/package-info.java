/** Queues that carry messages between systems. */
@NullMarked
package dev.covey.ecs.internal.message;

import org.jspecify.annotations.NullMarked;
