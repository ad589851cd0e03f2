/**
 * The protocol's simulated state, and the messages that change it. The {@code Ledger} has an {@code Outflow} of {@code Parcel}s to each
 * neighbour and an {@code Inflow} from it, and a {@code Mark} says how far either has come. Saves and logs keep all of it like any state.
 */
@NullMarked
package dev.covey.zones.internal.ledger;

import org.jspecify.annotations.NullMarked;
