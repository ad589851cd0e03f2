/** Bits, and the text that crosses the wire. */
@NullMarked
package dev.covey.net.internal.wire;

import org.jspecify.annotations.NullMarked;
