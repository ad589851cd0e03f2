/**
 * Reads a compiler's symbols into the model, for Java and for Kotlin.
 *
 * <p>A reader refuses what the model cannot express, such as a generic system or a field that cannot be stored. If it meets a
 * type that a later round may still generate, it throws an unresolved error, and the declaration is read again then. So reading
 * must have no effect but its result.
 */
@NullMarked
package dev.covey.processor.internal.read;

import org.jspecify.annotations.NullMarked;
