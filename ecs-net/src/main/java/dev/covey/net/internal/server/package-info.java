/**
 * The server's half of replication. {@link dev.covey.net.internal.server.Server} wires it and drives the ticks, and
 * {@code Publisher} takes each revision through {@code capture}, {@code interest} and {@code encode}.
 *
 * <p>A <em>revision</em> is one sending of state. There is one after each tick, and they go on during a pause. Its
 * number only grows, so baselines go by revisions and not by ticks, which a restore can move back.
 */
@NullMarked
package dev.covey.net.internal.server;

import org.jspecify.annotations.NullMarked;
