/** Bounded readers and writers of little-endian bytes, and codecs for types of a game's own. */
@NullMarked
package dev.covey.ecs.codec;

import org.jspecify.annotations.NullMarked;
