package dev.covey.bench.ordinary;

import java.util.Locale;

/** What the creatures of a {@link Colony} do in each tick. */
public enum Workload {
    /** All move, and are of 1,024 kinds. */
    KINDS,
    /** Each looks up its quarry, turns towards it and moves. */
    CHASE,
    /** A quarter send a message, which takes health from their quarry. */
    HITS,
    /** One in 16 is poisoned, which is an ordinary component that stays for four ticks. */
    STATUS,
    /** One in eight spawns a bullet, which lives for eight ticks. */
    BULLETS,
    /** The leaders, who are one in a hundred, heal. */
    RARE,
    /** The leaders hurt their quarry, and another system visits those whose health has changed. */
    CHANGED;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
