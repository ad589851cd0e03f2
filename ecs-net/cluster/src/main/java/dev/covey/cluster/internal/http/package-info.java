/** A small HTTP port, for the other members and for monitoring. */
@NullMarked
package dev.covey.cluster.internal.http;

import org.jspecify.annotations.NullMarked;
