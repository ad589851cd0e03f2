/** Seedable generators whose streams and distributions are the same on every JVM. */
@NullMarked
package dev.covey.rng;

import org.jspecify.annotations.NullMarked;
