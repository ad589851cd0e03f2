/** Compile-time warnings about code that would make a simulation differ between runs, and the means to suppress them. */
@NullMarked
package dev.covey.processor.internal.lint;

import org.jspecify.annotations.NullMarked;
