package dev.covey.net.internal.simulation;

/** The time and the conditions that a client's links share. */
interface Route {
    long tick();

    int ticksPerSecond();

    Conditions conditions();
}
