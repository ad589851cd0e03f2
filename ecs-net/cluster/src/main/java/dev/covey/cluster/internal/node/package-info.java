/** The life of a node: joining, watching itself against the others, starting Aeron again, and stopping. */
@NullMarked
package dev.covey.cluster.internal.node;

import org.jspecify.annotations.NullMarked;
