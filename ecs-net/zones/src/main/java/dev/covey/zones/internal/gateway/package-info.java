/**
 * What runs between ticks, outside the simulation. The {@code Gateway} has a {@code Courier} for each outflow and a {@code Reception} for the
 * inflows. They tell a neighbour only what the {@code DurableLedger} has, and all that they hear enters the simulation as messages.
 */
@NullMarked
package dev.covey.zones.internal.gateway;

import org.jspecify.annotations.NullMarked;
