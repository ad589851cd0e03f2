/**
 * Covey's API: the app, the world, the annotations that the processor reads, and what systems take as parameters.
 *
 * <p>A game's data is records marked {@link Component} or {@link Resource}, and its rules are methods marked
 * {@link GameSystem}. An {@link App} holds the {@link World}, and runs the systems in {@link Schedules}. The player's
 * actions enter as an {@link Input} or a {@link Message}.
 */
@NullMarked
package dev.covey.ecs;

import org.jspecify.annotations.NullMarked;
