/**
 * A small web server for one user on this machine. It knows nothing of games.
 *
 * <p>It listens on loopback only, and every request passes the {@code AccessCheck} before anything else reads it.
 * Requests and replies have a size limit, and each exchange a time limit.
 */
@NullMarked
package dev.covey.inspector.internal.http;

import org.jspecify.annotations.NullMarked;
