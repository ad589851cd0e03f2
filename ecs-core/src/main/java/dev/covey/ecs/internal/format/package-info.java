/**
 * The bytes of saves, scenes and replays, as {@code docs/format.md} specifies them. A file is a header and checksummed
 * blocks, and a save's one block holds the image of a world with the description of each type in it.
 *
 * <p>Three things must hold. The same state gives the same bytes on any JVM. A reader trusts nothing, so it checks each
 * count against the bytes that remain before it allocates. And no class is loaded by a name from a file: a type that
 * the game lacks, or declares differently, is read as a <i>foreign</i> type, whose values need no class.
 */
@NullMarked
package dev.covey.ecs.internal.format;

import org.jspecify.annotations.NullMarked;
