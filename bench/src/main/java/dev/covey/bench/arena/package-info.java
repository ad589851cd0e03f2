/** Long runs of the networked arena, which JMH does not suit: a server under load, and a soak. */
@NullMarked
package dev.covey.bench.arena;

import org.jspecify.annotations.NullMarked;
