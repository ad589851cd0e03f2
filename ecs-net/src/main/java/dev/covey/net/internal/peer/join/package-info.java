/**
 * Bringing a joiner or a spectator into a running match: one player sends it a confirmed state, and then the turns
 * after that. Saving and patching run in the background.
 */
@NullMarked
package dev.covey.net.internal.peer.join;

import org.jspecify.annotations.NullMarked;
