/** Links as WebSocket connections, with one binary message for each datagram. */
@NullMarked
package dev.covey.netty.internal.websocket;

import org.jspecify.annotations.NullMarked;
