/** A tiny example for each topic. The manual is cut from these, and a test holds their output. */
@NullMarked
package dev.covey.examples.tour;

import org.jspecify.annotations.NullMarked;
