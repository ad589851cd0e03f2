/**
 * The client's third stage: running its own entities ahead of the server, and running them again when the server's
 * values differ. The server is always right. A correction rewinds all that the ticks have changed.
 */
@NullMarked
package dev.covey.net.internal.client.predict;

import org.jspecify.annotations.NullMarked;
