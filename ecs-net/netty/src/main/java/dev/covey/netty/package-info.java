/** Transports over real sockets: QUIC, and WebSocket for networks that block UDP. Start at {@link dev.covey.netty.Protocol}. */
@NullMarked
package dev.covey.netty;

import org.jspecify.annotations.NullMarked;
