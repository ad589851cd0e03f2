/**
 * Moving an app through time. {@code Simulation} runs steps, {@code FrameLoop} runs frames and the ticks that they owe, and
 * {@code Snapshots} and {@code Restores} copy the state out and back in.
 *
 * <p>A <i>step</i> is a tick, or input taken while paused. One that throws leaves the world half-changed, and {@code Readiness} then
 * refuses everything but a restore.
 */
@NullMarked
package dev.covey.ecs.internal.loop;

import org.jspecify.annotations.NullMarked;
