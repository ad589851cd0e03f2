/** The arena over a network: a server with its lobby, clients, and bots that play as clients. */
@NullMarked
package dev.covey.examples.arena.online;

import org.jspecify.annotations.NullMarked;
