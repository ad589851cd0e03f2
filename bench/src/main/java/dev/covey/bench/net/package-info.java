/** Benchmarks of what a server spends on its clients. */
@NullMarked
package dev.covey.bench.net;

import org.jspecify.annotations.NullMarked;
