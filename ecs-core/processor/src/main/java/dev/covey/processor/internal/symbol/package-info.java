/**
 * What the readers ask of a compiler. {@code element} answers for Java's annotation processing, and ecs-ksp for KSP.
 *
 * <p>A symbol speaks in Java's terms: a data class is a record, and a type has the name that generated Java gives it. It is
 * valid for one round of processing.
 */
@NullMarked
package dev.covey.processor.internal.symbol;

import org.jspecify.annotations.NullMarked;
