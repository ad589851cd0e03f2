/** The health and metrics endpoints. */
@NullMarked
package dev.covey.cluster.internal.monitor;

import org.jspecify.annotations.NullMarked;
