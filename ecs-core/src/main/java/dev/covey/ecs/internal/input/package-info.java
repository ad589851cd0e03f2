/**
 * How messages and input from outside reach a tick. Any thread puts them into the {@code Inbox}. {@code PendingInput} hands the
 * simulation's share to a step, and keeps it right across failures, restores and loads. {@code InputRouter} delivers it inside the step.
 *
 * <p>Nothing from outside changes simulated state except as a step's input. That is what makes a replay complete.
 */
@NullMarked
package dev.covey.ecs.internal.input;

import org.jspecify.annotations.NullMarked;
