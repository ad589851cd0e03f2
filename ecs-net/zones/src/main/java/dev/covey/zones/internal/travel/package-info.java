/**
 * The simulation's side of a hand-over. {@code Packing} turns entities into parcels at the end of a tick. At the start of one,
 * {@code Unpacking} spawns those that have come, and those that a neighbour has refused.
 */
@NullMarked
package dev.covey.zones.internal.travel;

import org.jspecify.annotations.NullMarked;
