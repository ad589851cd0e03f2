/**
 * One peer's visit to a match with no server. {@link dev.covey.net.internal.peer.PeerSession} leads it through its
 * states, and the classes beside it keep the peers in step: in pace, in membership and in their digests.
 */
@NullMarked
package dev.covey.net.internal.peer;

import org.jspecify.annotations.NullMarked;
