/** Grids that games share between systems: one that finds neighbours, and one that holds tiles. */
@NullMarked
package dev.covey.ecs.grid;

import org.jspecify.annotations.NullMarked;
