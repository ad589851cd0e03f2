/**
 * A connection over a link: checksums, acknowledgements, estimates, time-outs and reliable lanes. It knows nothing of
 * worlds.
 *
 * <p>A datagram is applied at most once, and is acknowledged only if it was applied. Baselines rest on that promise.
 */
@NullMarked
package dev.covey.net.internal.connection;

import org.jspecify.annotations.NullMarked;
