/** Describes a game's data at run time: its types, their fields, and how they are laid out in columns. */
@NullMarked
package dev.covey.ecs.reflect;

import org.jspecify.annotations.NullMarked;
