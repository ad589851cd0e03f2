package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** The ticks from which a fighter can shoot and dash again, and up to which it shoots rapidly. */
@Component
@Replicated(ownerOnly = true)
public record Gear(long shootsFrom, long dashesFrom, long rapidUntil) {
    public static final int DASH_RELOAD_TICKS = 90;

    static final Gear READY = new Gear(0, 0, 0);
}
