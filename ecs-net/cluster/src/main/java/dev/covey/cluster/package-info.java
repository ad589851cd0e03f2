/** Runs server worlds on several machines, so that they outlive any one. Start at {@link dev.covey.cluster.ClusterNode}. */
@NullMarked
package dev.covey.cluster;

import org.jspecify.annotations.NullMarked;
