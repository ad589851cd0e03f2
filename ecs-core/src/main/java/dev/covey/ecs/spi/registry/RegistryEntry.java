package dev.covey.ecs.spi.registry;

import org.jspecify.annotations.Nullable;

/** Leads from one of a game's classes to the code that was generated for it. Making an entry initialises neither. */
public abstract class RegistryEntry {
    private final Class<?> type;

    /** Creates the entry of a class. */
    protected RegistryEntry(Class<?> type) {
        this.type = type;
    }

    /** Returns the game's class. */
    public final Class<?> type() {
        return type;
    }

    /** Initialises the generated class, and returns what it registers. That is null while this thread is initialising it. */
    public abstract @Nullable Object binding();
}
