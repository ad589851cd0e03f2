package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** A shot in flight. A critical one hurts and pushes twice as much. */
@Component(mutable = false)
@Replicated(once = true)
public record Shot(Team team, boolean critical, long expiresAt) {
    int strength() {
        return critical ? 2 : 1;
    }
}
