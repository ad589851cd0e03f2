/** A game of many types and systems, timed from its start. */
@NullMarked
package dev.covey.bench.wide;

import org.jspecify.annotations.NullMarked;
