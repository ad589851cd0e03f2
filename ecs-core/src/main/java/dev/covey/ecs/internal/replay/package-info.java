/**
 * The file of a replay: a header, a keyframe, and then an entry for each step, each entry in a block of its own.
 *
 * <p>The file is only ever appended to, so whatever a crash leaves is a replay up to its last whole step. Reading keeps
 * one entry and a bounded index in memory, however long the run was.
 */
@NullMarked
package dev.covey.ecs.internal.replay;

import org.jspecify.annotations.NullMarked;
