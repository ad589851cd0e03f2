/** The arena on a cluster whose nodes are killed, with bots that check all that they are shown. */
@NullMarked
package dev.covey.examples.arena.trial;

import org.jspecify.annotations.NullMarked;
