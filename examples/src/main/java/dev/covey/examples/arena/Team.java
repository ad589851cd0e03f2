package dev.covey.examples.arena;

/** Red defends the left end, and holds the even slots. */
public enum Team {
    RED,
    BLUE;

    public static Team ofSlot(int slot) {
        return slot % 2 == 0 ? RED : BLUE;
    }

    /** Returns the direction along x in which the team attacks. */
    int forward() {
        return this == RED ? 1 : -1;
    }
}
