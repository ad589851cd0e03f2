/**
 * The inputs of a match. A <em>turn</em> is what one player adds to one tick. A turn that any peer holds is final, so
 * the same turns give every peer the same ticks. Joining and leaving are turns too.
 */
@NullMarked
package dev.covey.net.internal.peer.turn;

import org.jspecify.annotations.NullMarked;
