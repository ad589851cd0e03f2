/** Numbers and bytes as packed bits. */
@NullMarked
package dev.covey.net.internal.wire;

import org.jspecify.annotations.NullMarked;
