/**
 * Who is connected: handshakes, ids, and the session that ties an id to its connection. A connection gets no state
 * before its handshake is done, and no tick sees two clients under one id.
 */
@NullMarked
package dev.covey.net.internal.server.player;

import org.jspecify.annotations.NullMarked;
