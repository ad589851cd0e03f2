/** What carries datagrams between a server and its clients, and a simulated network for tests. */
@NullMarked
package dev.covey.net.transport;

import org.jspecify.annotations.NullMarked;
