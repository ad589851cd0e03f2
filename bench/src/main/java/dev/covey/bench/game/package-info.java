/** A game of 50 systems and 100 component types, which leaves a library's shared call sites as mixed as in real use. */
@NullMarked
package dev.covey.bench.game;

import org.jspecify.annotations.NullMarked;
