/** The dungeon's window: its art, its keys and its menus. */
@NullMarked
package dev.covey.examples.dungeon.view;

import org.jspecify.annotations.NullMarked;
