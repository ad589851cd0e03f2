/** Peer rollback: every player runs the whole game, and only inputs travel. */
@NullMarked
package dev.covey.net.peer;

import org.jspecify.annotations.NullMarked;
