package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** A fighter's health. At zero it is sent home, where it rests until a given tick. */
@Component
@Replicated
public record Vitals(int health, long restsUntil) {
    public static final int MAX_HEALTH = 100;

    static final Vitals FRESH = new Vitals(MAX_HEALTH, 0);
}
