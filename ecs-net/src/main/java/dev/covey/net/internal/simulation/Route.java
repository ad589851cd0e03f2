package dev.covey.net.internal.simulation;

/** The time and the conditions that a client's links share. */
public interface Route {
    long tick();

    int ticksPerSecond();

    LinkConditions conditions();
}
