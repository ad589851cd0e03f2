/**
 * What a game declares, as plain values that belong to no compiler. Types are named by JavaPoet's names.
 *
 * <p>A model holds all that the checks and the writers need, so neither ever asks the compiler. It may still break Covey's
 * rules until {@code check} has passed it.
 */
@NullMarked
package dev.covey.processor.internal.model;

import org.jspecify.annotations.NullMarked;
