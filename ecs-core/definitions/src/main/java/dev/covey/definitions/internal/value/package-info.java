/** Values of the game's types as text: reading them, writing them, and the schema of what is written. The three agree on each form. */
@NullMarked
package dev.covey.definitions.internal.value;

import org.jspecify.annotations.NullMarked;
