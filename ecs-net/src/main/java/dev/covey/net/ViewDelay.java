package dev.covey.net;

import dev.covey.ecs.Input;

/**
 * How far in the past a client draws what it does not predict. Clients give this input by themselves, so it is recorded
 * with the rest, and {@link LagHistory} takes it.
 *
 * @param ticks the distance from the tick of the client's input back to the moment that it showed
 */
@Input
public record ViewDelay(float ticks) {}
