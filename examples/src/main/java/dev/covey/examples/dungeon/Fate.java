package dev.covey.examples.dungeon;

/** How the run stands, as a state. */
public enum Fate {
    DELVING,
    DIED,
    WON
}
