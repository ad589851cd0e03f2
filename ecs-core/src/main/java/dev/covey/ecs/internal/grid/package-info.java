/** The arrays behind the grids: the points of a spatial grid, and the chunks of a tile grid. */
@NullMarked
package dev.covey.ecs.internal.grid;

import org.jspecify.annotations.NullMarked;
