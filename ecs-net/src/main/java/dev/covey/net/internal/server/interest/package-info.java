/**
 * The server's second stage: who sees it. It keeps, for each client, the set of entities that the client is to hold,
 * from ownership, visibility, rooms, teams, distance and its parents. It writes no bits.
 */
@NullMarked
package dev.covey.net.internal.server.interest;

import org.jspecify.annotations.NullMarked;
