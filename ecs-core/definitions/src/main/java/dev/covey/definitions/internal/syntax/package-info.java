/** From bytes to a tree of {@code TextNode}s that know their lines, and from plain values to text. It knows no types. */
@NullMarked
package dev.covey.definitions.internal.syntax;

import org.jspecify.annotations.NullMarked;
