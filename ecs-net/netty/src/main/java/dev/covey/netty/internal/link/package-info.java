/** What every protocol shares: queues between the game and an event loop, flow control, time-outs and limits. */
@NullMarked
package dev.covey.netty.internal.link;

import org.jspecify.annotations.NullMarked;
