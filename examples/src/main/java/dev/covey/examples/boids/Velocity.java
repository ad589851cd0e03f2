package dev.covey.examples.boids;

import dev.covey.ecs.Component;

/** In units per tick. */
@Component
public record Velocity(float x, float y) {}
