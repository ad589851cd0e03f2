/**
 * Running the app on the turns at hand, and again where a guess was wrong. A tick is <em>confirmed</em> once it has run
 * with every player's true turn, and is never run again after that.
 */
@NullMarked
package dev.covey.net.internal.peer.rollback;

import org.jspecify.annotations.NullMarked;
