/** The annotation processor. It checks a game's declarations and writes their columns, views, rows and loops. */
@NullMarked
package dev.covey.processor;

import org.jspecify.annotations.NullMarked;
