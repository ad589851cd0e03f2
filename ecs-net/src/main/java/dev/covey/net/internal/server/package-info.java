/** The server's half of replication: it captures the world once per frame, and encodes it for each client. */
@NullMarked
package dev.covey.net.internal.server;

import org.jspecify.annotations.NullMarked;
