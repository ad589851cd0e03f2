/** The client's half of replication: it keeps a mirror of what the server sent, applies it to the world, and predicts. */
@NullMarked
package dev.covey.net.internal.client;

import org.jspecify.annotations.NullMarked;
