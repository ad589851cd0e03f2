/** Aeron's media driver and archive, which hold the log and the snapshots, and how those are pruned and copied. */
@NullMarked
package dev.covey.cluster.internal.archive;

import org.jspecify.annotations.NullMarked;
