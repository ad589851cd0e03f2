/** A server whose ticks go through a replicated log, so that its world and its players outlive the process. */
@NullMarked
package dev.covey.net.failover;

import org.jspecify.annotations.NullMarked;
