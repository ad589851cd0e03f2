/**
 * The client's half of replication. {@link dev.covey.net.internal.client.Client} wires it, and in each <em>beat</em>
 * takes what has arrived through {@code decode}, {@code apply} and {@code predict}. The game's drawing code calls
 * {@code interpolate}.
 *
 * <p>A beat is one call of the tick driver. It may run no tick or several, so beats count real time and ticks do not.
 */
@NullMarked
package dev.covey.net.internal.client;

import org.jspecify.annotations.NullMarked;
