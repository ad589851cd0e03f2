/**
 * Finds the mutable static fields that a system can reach. Such a system stays on the caller's thread, as the scheduler cannot
 * see that it conflicts with others.
 *
 * <p>{@code SourceCode} and {@code CompiledCode} each reduce a method to its {@code MethodEffects}, {@code CallGraph}
 * joins those along calls, and {@code MutableStatics} draws the conclusion. The answer must not depend on which of the two
 * read a class, or an incremental build would differ from a clean one.
 */
@NullMarked
package dev.covey.processor.internal.statics;

import org.jspecify.annotations.NullMarked;
