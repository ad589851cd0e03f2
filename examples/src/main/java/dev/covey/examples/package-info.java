/** The launcher of the examples, and its commands. */
@NullMarked
package dev.covey.examples;

import org.jspecify.annotations.NullMarked;
