package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** A fighter's controls in this tick, whether a player or a bot gave them. */
@Component
@Replicated(ownerOnly = true)
record Intent(Controls controls) {}
