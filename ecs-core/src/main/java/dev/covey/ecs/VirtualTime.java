package dev.covey.ecs;

import dev.covey.ecs.error.Ranges;

/**
 * The game's time, which can be paused or scaled and which decides when ticks run. For presentation only: a system sets
 * {@code paused} or {@code speed} through {@code VirtualTimeMut}.
 *
 * @param paused whether time stands still
 * @param speed game seconds per real second, from 0 to 1,000,000
 * @param deltaNanos the game time that passed in this frame
 * @param elapsedNanos the game time of all frames so far
 * @param droppedNanos the game time that was skipped because a frame would have needed too many ticks
 * @param overstepFraction how far the frame is between the latest tick and the next, from 0 to 1, for interpolation
 */
@Resource
@Transient
public record VirtualTime(
        boolean paused, double speed, long deltaNanos, long elapsedNanos, long droppedNanos, float overstepFraction) {
    /** Refuses a speed that is out of range. */
    public VirtualTime {
        Ranges.within("speed", speed, 0, 1_000_000);
    }

    /** Returns {@link #deltaNanos} in seconds. */
    public float deltaSeconds() {
        return (float) (deltaNanos / 1e9);
    }

    /** Returns {@link #elapsedNanos} in seconds. */
    public double elapsedSeconds() {
        return elapsedNanos / 1e9;
    }
}
