/** Benchmarks of what a server spends on its clients, and a client on what it is sent. */
@NullMarked
package dev.covey.bench.net;

import org.jspecify.annotations.NullMarked;
