/** Who takes part in a match, and under which settings. */
@NullMarked
package dev.covey.net.internal.peer.player;

import org.jspecify.annotations.NullMarked;
