package dev.covey.ecs;

import dev.covey.ecs.internal.base.Durations;
import java.time.Duration;

/**
 * A countdown that can be a field of a component or resource. It is a value: {@link #tick} returns the next one.
 * The longest lasts about 292 years, and a longer duration is cut to that.
 *
 * <pre>{@code
 * @GameSystem // Cannon is a component with the field Timer reload.
 * static void fire(CannonMut cannon, Commands commands, FixedTime time) {
 *     cannon.reload(cannon.reload().tick(time));
 *     if (cannon.reload().justFinished()) {
 *         commands.spawn(new Name("ball"));
 *     }
 * }
 * }</pre>
 *
 * @param durationNanos the time until it finishes
 * @param elapsedNanos the time since it started, or since it last finished if it repeats
 * @param repeating whether it starts again when it finishes
 * @param timesFinished how often it finished in the latest {@link #tick}
 */
public record Timer(long durationNanos, long elapsedNanos, boolean repeating, int timesFinished) {
    /** A timer that has run out. */
    @Default
    public static final Timer FINISHED = new Timer(1, 1, false, 0);

    /** Refuses a duration that is not positive, and an elapsed time outside it. */
    public Timer {
        if (durationNanos <= 0 || elapsedNanos < 0 || elapsedNanos > durationNanos) {
            throw new IllegalArgumentException(
                    "A timer needs a positive duration that holds the elapsed time: durationNanos=" + durationNanos
                            + " elapsedNanos=" + elapsedNanos);
        }
    }

    /** Returns a timer that finishes once. */
    public static Timer once(Duration duration) {
        return new Timer(Durations.saturatedNanos(duration), 0, false, 0);
    }

    /** Returns a timer that finishes again and again, without drift. */
    public static Timer every(Duration duration) {
        return new Timer(Durations.saturatedNanos(duration), 0, true, 0);
    }

    /** Returns the timer one tick later. */
    public Timer tick(FixedTime time) {
        return tick(time.deltaNanos());
    }

    /** Returns the timer this much later. */
    public Timer tick(long deltaNanos) {
        if (deltaNanos < 0) {
            throw new IllegalArgumentException("deltaNanos=" + deltaNanos + " is negative");
        }
        long beyond = deltaNanos - (durationNanos - elapsedNanos);
        if (beyond < 0) {
            return new Timer(durationNanos, elapsedNanos + deltaNanos, repeating, 0);
        }
        if (!repeating) {
            return new Timer(durationNanos, durationNanos, false, isFinished() ? 0 : 1);
        }
        return new Timer(
                durationNanos,
                beyond % durationNanos,
                true,
                (int) Math.min(Integer.MAX_VALUE - 1, beyond / durationNanos) + 1);
    }

    /** Returns whether it finished in the latest {@link #tick}. */
    public boolean justFinished() {
        return timesFinished > 0;
    }

    /** Returns whether it has run out, or for a repeating timer whether it just finished. */
    public boolean isFinished() {
        return repeating ? justFinished() : elapsedNanos == durationNanos;
    }

    /** Returns how much of the duration has passed, from 0 to 1. */
    public float fraction() {
        return (float) ((double) elapsedNanos / durationNanos);
    }

    /** Returns the timer at its start. */
    public Timer reset() {
        return new Timer(durationNanos, 0, repeating, 0);
    }
}
