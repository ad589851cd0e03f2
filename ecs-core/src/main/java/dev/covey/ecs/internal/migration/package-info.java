/**
 * What the names, types and values of an older file have become. It knows single values, and leaves whole worlds to
 * {@code internal.load}.
 *
 * <p>A value passes two stages. First each {@code Change} that the game has declared since the file's version rewrites
 * it, from one foreign type to the next, so a change stays true however the classes change later. Then the {@code
 * Converter} makes the game's own value of it, across only those differences that lose nothing. {@code TypeMapper}
 * plans both once for each type. Whatever does not fit goes into {@code Problems}, so that one refusal lists it all.
 */
@NullMarked
package dev.covey.ecs.internal.migration;

import org.jspecify.annotations.NullMarked;
