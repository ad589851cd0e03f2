/** What a plugin needs to move players between servers, as zones do. A game has no use for it. Start at {@link dev.covey.net.PlayerTransfers}. */
@NullMarked
package dev.covey.net.transfer;

import org.jspecify.annotations.NullMarked;
