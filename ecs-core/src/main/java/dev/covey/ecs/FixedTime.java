package dev.covey.ecs;

/**
 * The simulation's clock. It is the only clock that the simulation may read.
 *
 * @param tick the number of the running or latest tick: 0 during startup, 1 during the first
 * @param deltaNanos the length of a tick
 * @param deltaSeconds the same in seconds
 * @param elapsedNanos the length of all ticks so far, the running one included
 */
@Resource(mutable = false)
public record FixedTime(long tick, long deltaNanos, float deltaSeconds, long elapsedNanos) {
    /** Refuses a tick that takes no time. */
    public FixedTime {
        if (deltaNanos <= 0) {
            throw new IllegalArgumentException("deltaNanos=" + deltaNanos + " is not positive");
        }
    }

    /** Returns {@link #elapsedNanos} in seconds. */
    public double elapsedSeconds() {
        return elapsedNanos / 1e9;
    }
}
