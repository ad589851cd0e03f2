/** Making, loading and verifying certificates. */
@NullMarked
package dev.covey.netty.internal.tls;

import org.jspecify.annotations.NullMarked;
