package dev.covey.ecs.internal.storage;

/** On whose behalf code is running. */
public enum Phase {
    /** The game's own code, between ticks and frames. */
    OUTSIDE,
    SIMULATION,
    PRESENTATION,
    /** Rebuilding derived data after a restore. It sees what the simulation sees, but its work is not state. */
    REBUILDING;

    public boolean seesTransientEntities() {
        return this == OUTSIDE || this == PRESENTATION;
    }
}
