/**
 * The {@code World} that a game holds between ticks, and in exclusive systems, hooks and observers. No parameter declares what such
 * code touches, so every call is checked as it is made.
 */
@NullMarked
package dev.covey.ecs.internal.world;

import org.jspecify.annotations.NullMarked;
