/** A connection over a link: checksums, acknowledgements, estimates, time-outs and reliable lanes. It knows nothing of worlds. */
@NullMarked
package dev.covey.net.internal.connection;

import org.jspecify.annotations.NullMarked;
