package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Owner;
import dev.covey.net.Replicated;

/** One slot of the match. A player holds it while it has an {@link Owner}, and a bot otherwise. */
@Component(mutable = false)
@Replicated(once = true)
public record Fighter(int slot) {
    public static final float RADIUS = 0.5f;

    public Team team() {
        return Team.ofSlot(slot);
    }
}
