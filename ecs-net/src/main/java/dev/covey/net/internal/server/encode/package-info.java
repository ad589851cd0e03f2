/**
 * The server's last stage: the datagram. For each client it picks what is due and fits the budget, and writes that as a
 * change to what the client has acknowledged.
 *
 * <p>Nothing is sent again as such. What was lost is still unacknowledged, so it is still due, and goes out with its
 * newest value.
 */
@NullMarked
package dev.covey.net.internal.server.encode;

import org.jspecify.annotations.NullMarked;
