/**
 * Definitions in a running game. The {@code ActiveDefinitions} resource is the simulated state, and changes only by a {@code Reload}
 * message or a load. The {@code Library} is derived from it, and holds what spawns. The {@code Reloader} is outside the simulation:
 * it reads the files and sends that message.
 */
@NullMarked
package dev.covey.definitions.internal.live;

import org.jspecify.annotations.NullMarked;
