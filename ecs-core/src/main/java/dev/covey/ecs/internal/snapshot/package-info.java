/** The simulation's state as a value: copying it out, putting it back, and hashing it. */
@NullMarked
package dev.covey.ecs.internal.snapshot;

import org.jspecify.annotations.NullMarked;
