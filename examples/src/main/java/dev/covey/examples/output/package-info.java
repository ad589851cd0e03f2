/** The files that the examples write. */
@NullMarked
package dev.covey.examples.output;

import org.jspecify.annotations.NullMarked;
