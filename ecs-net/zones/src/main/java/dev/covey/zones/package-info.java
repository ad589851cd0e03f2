/** One world as several zones, which hand entities and their players to each other. Start at {@link dev.covey.zones.ZonePlugin}. */
@NullMarked
package dev.covey.zones;

import org.jspecify.annotations.NullMarked;
