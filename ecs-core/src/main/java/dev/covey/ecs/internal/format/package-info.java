/** The bytes of saves, scenes and replays, and how a file's types are matched with a game's. */
@NullMarked
package dev.covey.ecs.internal.format;

import org.jspecify.annotations.NullMarked;
