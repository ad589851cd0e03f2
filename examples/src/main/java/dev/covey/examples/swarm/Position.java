package dev.covey.examples.swarm;

import dev.covey.ecs.Component;

/** A place on the meadow, in tiles. */
@Component
record Position(float x, float y) {}
