/** What leaves KSP: generated files, errors in Kotlin's words, and the list of what the Java processor has yet to do. */
@NullMarked
package dev.covey.ksp.internal.output;

import org.jspecify.annotations.NullMarked;
