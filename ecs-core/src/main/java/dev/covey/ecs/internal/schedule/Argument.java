package dev.covey.ecs.internal.schedule;

/** A system's parameter, bound to a world. */
@FunctionalInterface
public interface Argument {
    /** Makes the object that the system receives in one lane. Called once per lane. */
    Object valueFor(Lane lane);

    /** Notes what it asks of the scheduler, where that depends on the system's other parameters. Called once all are bound. */
    default void claimAfterOthers() {}

    /** Runs on the app's thread before each run of the system. */
    default void beforeRun() {}

    /** Runs on the app's thread after each run of the system that did not throw. */
    default void afterRun() {}
}
