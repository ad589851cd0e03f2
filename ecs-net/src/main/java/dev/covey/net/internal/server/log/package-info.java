/**
 * A server as a replicated state machine. While a node leads, its {@code Term} turns what arrives into {@code LogCommand}s, and changes
 * nothing that lasts. Each node's {@code LoggedWorld} carries out the committed ones, and only then is anything sent or acknowledged.
 * {@code LoggedMode} joins the two to the app.
 */
@NullMarked
package dev.covey.net.internal.server.log;

import org.jspecify.annotations.NullMarked;
