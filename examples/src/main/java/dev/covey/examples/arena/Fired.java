package dev.covey.examples.arena;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Message;

/** Tells presentation that a fighter has fired. It holds no position, so a correction that only moves the fighter repeats it. */
@Message
public record Fired(Entity fighter, boolean critical) {}
