/** What members ask each other beside the log: their builds, digests and states, and what their archives hold. */
@NullMarked
package dev.covey.cluster.internal.member;

import org.jspecify.annotations.NullMarked;
