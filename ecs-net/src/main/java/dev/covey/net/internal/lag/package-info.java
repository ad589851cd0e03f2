/**
 * The past values of components, which lag compensation looks up. They are simulated state, so their bytes are part of
 * saves and digests.
 */
@NullMarked
package dev.covey.net.internal.lag;

import org.jspecify.annotations.NullMarked;
