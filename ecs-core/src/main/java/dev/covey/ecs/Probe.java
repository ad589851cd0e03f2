package dev.covey.ecs;

/**
 * A tool's way onto the app's thread, at moments when the world is whole and may be read. Unlike {@link App#follow},
 * {@linkplain Diagnostics#attach attaching} one asks nothing of the game.
 */
public interface Probe {
    /** Runs when the game calls {@link App#tick}, after startup and before the step. It may block, to hold the game. */
    default void beforeTick() {}

    /**
     * Runs before each frame.
     *
     * @param ticking whether the frame runs the ticks that are due, as those of {@link App#update} do
     * @return whether game time may pass; if not, the frame is drawn but the simulation takes no step
     */
    default boolean beforeFrame(boolean ticking) {
        return true;
    }

    /** Runs after each step that did not throw, whoever ran it. */
    default void afterStep(TickInput input) {}

    /**
     * Runs when a tick, a frame or an {@linkplain Diagnostics#edit edit} has failed, before the game hears of it. The world
     * may be half-changed. It may block, to show the failure and to restore a snapshot.
     *
     * @return whether the failure is dealt with; if so, and the world is whole, the game's call returns and does not throw
     */
    default boolean recover(Throwable failure) {
        return false;
    }
}
