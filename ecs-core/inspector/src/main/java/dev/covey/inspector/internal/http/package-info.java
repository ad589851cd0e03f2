/** A small web server for one user on this machine. It knows nothing of games. */
@NullMarked
package dev.covey.inspector.internal.http;

import org.jspecify.annotations.NullMarked;
