/** JMH benchmarks. Each has a parameter {@code with} that names what is measured, so that one run gives the ratios. */
@NullMarked
package dev.covey.bench;

import org.jspecify.annotations.NullMarked;
