/** The same small game in each library, written as that library recommends. */
@NullMarked
package dev.covey.bench.contender;

import org.jspecify.annotations.NullMarked;
