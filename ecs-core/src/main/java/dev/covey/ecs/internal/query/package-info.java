/**
 * Which rows a query matches. A {@code QueryState} keeps a {@code TableMatch} for each table that can match, and a
 * {@code RowFilter} tests what the table alone does not settle. Tables always come in the order of their components'
 * names, and rows in row order: replays depend on it.
 *
 * <p>A {@code RowSelection} holds the rows of one run of a per-entity system. {@code Access} says which systems may overlap.
 */
@NullMarked
package dev.covey.ecs.internal.query;

import org.jspecify.annotations.NullMarked;
