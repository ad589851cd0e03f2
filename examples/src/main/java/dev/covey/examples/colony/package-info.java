/** The rules of a small colony. What is in it comes from the files in the resource folder {@code colony}. */
@NullMarked
package dev.covey.examples.colony;

import org.jspecify.annotations.NullMarked;
