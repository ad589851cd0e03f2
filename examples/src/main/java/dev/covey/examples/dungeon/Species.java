package dev.covey.examples.dungeon;

import java.util.Locale;

/** The kinds of monster. */
public enum Species {
    RAT(4, 2, 1, 0.1),
    BAT(5, 3, 1, 0.5),
    /** Runs away when it is badly hurt. */
    GOBLIN(10, 4, 1, 0),
    SKELETON(16, 6, 1, 0),
    OGRE(28, 12, 1, 0.4),
    /** Breathes fire from afar, and carries the amulet. */
    DRAGON(70, 12, 3, 0.2);

    final int health;
    final int maxDamage;
    final int reach;
    /** The chance that it spends a turn on a step at random. */
    final double whim;

    Species(int health, int maxDamage, int reach, double whim) {
        this.health = health;
        this.maxDamage = maxDamage;
        this.reach = reach;
        this.whim = whim;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
