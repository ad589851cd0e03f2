/**
 * Where the client stands in the server's time: which revisions have arrived, how far ahead of them it simulates, and
 * how far behind them it draws. None of this is simulated state.
 */
@NullMarked
package dev.covey.net.internal.client.clock;

import org.jspecify.annotations.NullMarked;
