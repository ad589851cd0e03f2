/**
 * Running ticks again: replays, rollback, the determinism check and the desync finder.
 *
 * <p>All of it rests on one rule: the same state and the same input give the same next state. A {@link
 * dev.covey.ecs.replay.Recorder} therefore stores input, a {@link dev.covey.ecs.replay.SnapshotRing} can undo and redo
 * ticks, and the {@link dev.covey.ecs.replay.DeterminismCheck} tests that a game keeps the rule.
 */
@NullMarked
package dev.covey.ecs.replay;

import org.jspecify.annotations.NullMarked;
