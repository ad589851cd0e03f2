/** Finds the rows that a query matches, and tells which accesses conflict. */
@NullMarked
package dev.covey.ecs.internal.query;

import org.jspecify.annotations.NullMarked;
