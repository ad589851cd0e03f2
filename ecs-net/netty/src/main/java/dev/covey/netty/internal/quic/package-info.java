/** Links as QUIC connections that carry unreliable datagrams. */
@NullMarked
package dev.covey.netty.internal.quic;

import org.jspecify.annotations.NullMarked;
