/**
 * Turns a checked model into Java source. A writer never fails, and the same model always gives the same text.
 *
 * <p>Each file comes from exactly one class of the game, which lets Gradle process changed files alone.
 */
@NullMarked
package dev.covey.processor.internal.write;

import org.jspecify.annotations.NullMarked;
