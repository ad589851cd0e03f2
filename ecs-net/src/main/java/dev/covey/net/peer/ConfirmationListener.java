package dev.covey.net.peer;

import dev.covey.ecs.TickInput;

/** Is told of each tick that has become final, once and in order. */
@FunctionalInterface
public interface ConfirmationListener {
    /**
     * Runs between ticks. The app may be further on already.
     *
     * @param input all that entered the tick, with which an offline app repeats it
     * @param digest the app's digest after it
     */
    void confirmed(long tick, TickInput input, long digest);
}
