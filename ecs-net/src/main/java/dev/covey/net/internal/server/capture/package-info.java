/**
 * The server's first stage: what changed. Once per revision, and for all clients, it turns the changed rows of
 * replicated columns into <em>words</em>, and keeps their recent history.
 *
 * <p>It only reads the world, and knows no connection. Nothing here changes between two calls of {@code Capture.run},
 * so the later stages read it from many threads without locks.
 */
@NullMarked
package dev.covey.net.internal.server.capture;

import org.jspecify.annotations.NullMarked;
