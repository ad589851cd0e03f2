/**
 * Unmodifiable collections that give a copy with one element changed in logarithmic time. The copy shares all else with the original,
 * so a snapshot can go on holding that. A {@code Rope} is the sequence behind them all: {@code RopeList} is one, and a {@code RopeMap}
 * keeps its entries in one. A set is the keys of a map.
 */
@NullMarked
package dev.covey.ecs.internal.collection;

import org.jspecify.annotations.NullMarked;
