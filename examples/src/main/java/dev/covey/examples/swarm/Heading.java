package dev.covey.examples.swarm;

import dev.covey.ecs.Component;

/** Where a creature walks, in tiles per second. */
@Component
record Heading(float x, float y) {}
