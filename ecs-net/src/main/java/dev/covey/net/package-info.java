/** Replication: mark types as {@link dev.covey.net.Replicated}, and add a plugin on each side. */
@NullMarked
package dev.covey.net;

import org.jspecify.annotations.NullMarked;
