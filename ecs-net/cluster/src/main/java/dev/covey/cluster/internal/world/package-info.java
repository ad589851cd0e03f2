/** The worlds of a node, the build that they are of, and their digests at each check. Nothing here knows Aeron. */
@NullMarked
package dev.covey.cluster.internal.world;

import org.jspecify.annotations.NullMarked;
