/** What a node is given: its settings, its members, their secret and its folder. */
@NullMarked
package dev.covey.cluster.internal.setup;

import org.jspecify.annotations.NullMarked;
