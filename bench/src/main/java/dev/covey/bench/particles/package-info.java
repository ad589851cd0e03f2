/** A whole scenario for each library: particles that move, age, die and respawn. */
@NullMarked
package dev.covey.bench.particles;

import org.jspecify.annotations.NullMarked;
