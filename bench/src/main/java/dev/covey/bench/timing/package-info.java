/** Timing without JMH: interleaved rounds, in JVMs of their own. */
@NullMarked
package dev.covey.bench.timing;

import org.jspecify.annotations.NullMarked;
