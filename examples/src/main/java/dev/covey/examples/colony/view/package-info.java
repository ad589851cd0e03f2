/** The colony's window. */
@NullMarked
package dev.covey.examples.colony.view;

import org.jspecify.annotations.NullMarked;
