/**
 * The connections between peers, their handshake, and what travels over them. A peer that sends nonsense loses its
 * connection, and no other does.
 */
@NullMarked
package dev.covey.net.internal.peer.mesh;

import org.jspecify.annotations.NullMarked;
