/**
 * The client's first stage: from datagrams to a mirror of what the server sent. It never touches the world. A datagram
 * enters the mirror whole or not at all, and is acknowledged only if it did.
 */
@NullMarked
package dev.covey.net.internal.client.decode;

import org.jspecify.annotations.NullMarked;
