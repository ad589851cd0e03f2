/** Numbers and bytes as packed bits. A reader never reads past its end: bad data is a {@code FormatException}. */
@NullMarked
package dev.covey.net.internal.wire;

import org.jspecify.annotations.NullMarked;
