/** What carries datagrams between a server and its clients. Implement it to use a network of your own. */
@NullMarked
package dev.covey.net.transport;

import org.jspecify.annotations.NullMarked;
