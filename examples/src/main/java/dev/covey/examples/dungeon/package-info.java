/** The rules of a turn-based roguelike. Nothing here draws. */
@NullMarked
package dev.covey.examples.dungeon;

import org.jspecify.annotations.NullMarked;
