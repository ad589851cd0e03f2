package dev.covey.examples.boids;

import dev.covey.ecs.Component;

@Component
public record Bird() {}
