/**
 * What a file of definitions means. {@code Declarations} gathers the files of all sources, an {@code Expander} lays parents, nested
 * prefabs and patches into a tree of {@code Draft}s, and a {@code BlueprintReader} makes its values. The result is a flat
 * {@code Blueprint}, which a {@code BlueprintWriter} turns into text again.
 */
@NullMarked
package dev.covey.definitions.internal.document;

import org.jspecify.annotations.NullMarked;
