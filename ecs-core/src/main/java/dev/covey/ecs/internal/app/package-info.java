/**
 * One app as a whole: the wiring of its parts, its setup and plugins, and the way in for plugins, saves and replays.
 */
@NullMarked
package dev.covey.ecs.internal.app;

import org.jspecify.annotations.NullMarked;
