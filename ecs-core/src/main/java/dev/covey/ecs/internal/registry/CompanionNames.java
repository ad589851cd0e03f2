package dev.covey.ecs.internal.registry;

import dev.covey.ecs.spi.registry.RegistryEntry;

/**
 * Knows that the class generated for {@code A.B} is {@code A_B_Type}, as long as no tool has renamed either. Going by that name
 * spares a game's start the reading of every jar's list. It is also the one way into a named module that opens nothing.
 */
final class CompanionNames {
    private CompanionNames() {}

    /** Has the companion of a class register itself, if there is one of the expected name. */
    static void initialise(Class<?> type) {
        try {
            Class.forName(companionOf(type), true, type.getClassLoader());
        } catch (ClassNotFoundException absent) {
            // The listing has the last word.
        }
    }

    static boolean isRenamed(RegistryEntry entry) {
        return !entry.getClass().getName().equals(companionOf(entry.type()) + "$Entry_");
    }

    private static String companionOf(Class<?> type) {
        return type.getName().replace('$', '_') + "_Type";
    }
}
