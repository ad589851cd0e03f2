package dev.covey.examples.dungeon;

import dev.covey.ecs.Component;

/** The player's figure. Attack and armour follow from the rank and the pack. */
@Component
public record Hero(int rank, int experience, int attack, int armor) {
    public static final int PACK_SLOTS = 8;

    /** Returns the experience at which the next rank is reached. */
    public int promotion() {
        return 12 * rank;
    }
}
