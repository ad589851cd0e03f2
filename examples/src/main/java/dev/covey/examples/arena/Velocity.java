package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** Metres per second. Only the client that predicts an entity needs it. */
@Component
@Replicated(ownerOnly = true)
public record Velocity(float x, float y) {}
