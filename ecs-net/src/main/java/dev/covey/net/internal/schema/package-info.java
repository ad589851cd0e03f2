/** How a game's types look on the wire: each field as a word of a known width, or as bytes. */
@NullMarked
package dev.covey.net.internal.schema;

import org.jspecify.annotations.NullMarked;
