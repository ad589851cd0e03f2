/**
 * KSP's declarations, Kotlin's and Java's, as the symbols that the readers ask for. A {@code Scope} makes them.
 *
 * <p>Generated code is Java. What Java cannot call, such as a function that takes a value class, goes through a {@code Bridge}.
 */
@NullMarked
package dev.covey.ksp.internal.symbol;

import org.jspecify.annotations.NullMarked;
