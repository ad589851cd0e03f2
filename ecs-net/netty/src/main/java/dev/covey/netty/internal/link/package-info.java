/**
 * What every protocol shares: queues between the game and an event loop, flow control, time-outs and limits. The game's
 * thread never waits for the network, and every queue is bounded. On the wire a datagram travels in a <em>segment</em>,
 * behind the totals for flow control.
 */
@NullMarked
package dev.covey.netty.internal.link;

import org.jspecify.annotations.NullMarked;
