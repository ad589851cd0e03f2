package dev.covey.ecs.internal.registry;

import java.security.CodeSource;

/**
 * The one case that the registry cannot serve: a class loader that defines classes from bytes, and shows none of the files that came
 * with them. The processor's list is among those files, and all that can be asked of such a loader is a class by its name.
 */
final class FilelessClasses {
    private FilelessClasses() {}

    /** Returns whether a class neither tells where it came from, nor has a class file among its loader's resources. */
    static boolean includes(Class<?> type, ClassLoader loader) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return (source == null || source.getLocation() == null)
                && loader.getResource(type.getName().replace('.', '/') + ".class") == null;
    }

    /** Returns the name that the list would have given. */
    static String companionOf(Class<?> type) {
        return type.getName().replace('$', '_') + "_Type";
    }
}
