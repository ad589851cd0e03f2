/** Questions to the Java compiler that the readers and both analyses of method bodies share. */
@NullMarked
package dev.covey.processor.internal.element;

import org.jspecify.annotations.NullMarked;
