/** The Java compiler's elements: as symbols for the readers, and with the questions that both analyses of method bodies share. */
@NullMarked
package dev.covey.processor.internal.element;

import org.jspecify.annotations.NullMarked;
