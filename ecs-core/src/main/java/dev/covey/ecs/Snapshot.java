package dev.covey.ecs;

/**
 * A copy of all simulated state between two ticks. It can be restored any number of times, into any app with the same game.
 * It never changes, unless it is given to {@link App#snapshotInto}. Any thread may save it, and a save that has begun is of
 * the state that it held then.
 *
 * <pre>{@code
 * Snapshot before = app.snapshot();
 * app.tick();
 * app.restore(before); // The world is as it was before the tick.
 * }</pre>
 */
public interface Snapshot {
    /** Returns how many ticks had run. */
    long tick();

    /** Returns the number of simulated entities. */
    int entityCount();
}
