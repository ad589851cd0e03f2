/** What games do besides long loops, written once for each library. */
@NullMarked
package dev.covey.bench.ordinary;

import org.jspecify.annotations.NullMarked;
