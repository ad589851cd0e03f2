package dev.covey.ecs;

/** Is told of each step of the simulation, as a recorder or a ring of snapshots needs to be. */
@FunctionalInterface
public interface TickListener {
    /** Runs between steps, after one that did not throw. */
    void afterTick(TickInput input);

    /** Runs after a step that threw, or with no input after startup did. The world is half-changed then, so it cannot be copied. */
    default void afterFailure(TickInput input) {}

    /** Runs after a restore or a load has replaced the state, and {@link Schedules#RESTORED} has run. */
    default void afterRestore() {}
}
