package dev.covey.ecs;

import java.util.function.Supplier;

/**
 * Decides what happens when a tick is asked for, as a networked game must: it may take in datagrams, wait, catch up or
 * run ticks again. It is called between ticks, on the app's thread.
 */
public interface TickDriver {
    /**
     * Stands in for {@link App#tick()} and for each tick that falls due in {@link App#update}. It runs any number of steps
     * with {@link App#tick(TickInput)}.
     *
     * @param inbox takes out the messages and inputs that are waiting
     */
    void tick(Supplier<TickInput> inbox);

    /** Runs in each {@link App#update} while time stands still, so that connections can be kept alive. */
    default void whilePaused() {}

    /**
     * Is offered the messages that wait during a pause. Unless it returns true, the app runs a paused step with them itself.
     *
     * @param inbox takes out those messages
     */
    default boolean takePausedStep(Supplier<TickInput> inbox) {
        return false;
    }

    /**
     * Runs before each step, restore or load, whoever asked for it, and refuses it by throwing.
     *
     * @param what words such as "run a step", for the error
     */
    default void beforeChange(String what) {}

    /** Runs after each step that did not throw, whoever ran it, and before any {@link TickListener} does. */
    default void afterStep(TickInput input) {}

    /** Runs each time that a restore or load replaces the state. The world is not ready for use yet, so only take note. */
    default void onRestore(RestoreReport report) {}
}
