/**
 * Finding entities by value. An index is not state: it is derived from the columns, and brought up to date just before it is
 * read. So no way of writing, restoring or rewinding has to know of it.
 *
 * <p>{@code Indexes} has a world's {@code ValueIndex}es, each for one {@code IndexedField}. A {@code RowTracker} tells the
 * index which rows differ from those it last saw. The index has an {@code IndexEntry} for each entity, and files it in its
 * {@code ValueGroups} under its value. Each group is an {@code EntryTree}, as is the order of all entries, of which a range is
 * an {@code EntryRange}. A game holds a {@code BoundIndex}, which knows when its holder needs the index updated.
 */
@NullMarked
package dev.covey.ecs.internal.index;

import org.jspecify.annotations.NullMarked;
