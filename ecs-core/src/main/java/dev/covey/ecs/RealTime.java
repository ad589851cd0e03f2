package dev.covey.ecs;

/**
 * The time that was given to {@link App#update}, whatever the game's speed. For presentation only.
 *
 * @param frame the number of the running or latest frame, from 1
 * @param deltaNanos the length of this frame
 * @param elapsedNanos the length of all frames so far
 */
@Resource(mutable = false)
@Transient
public record RealTime(long frame, long deltaNanos, long elapsedNanos) {
    /** Returns {@link #deltaNanos} in seconds. */
    public float deltaSeconds() {
        return (float) (deltaNanos / 1e9);
    }

    /** Returns {@link #elapsedNanos} in seconds. */
    public double elapsedSeconds() {
        return elapsedNanos / 1e9;
    }
}
