package dev.covey.ecs.internal.registry;

import dev.covey.ecs.internal.base.ClassMap;
import dev.covey.ecs.spi.registry.RegistryEntry;
import org.jspecify.annotations.Nullable;

/** Holds what the generated code of each class has registered. A class is bound when it is first asked for. */
public final class Registry {
    private static final Object NONE = new Object();

    // A generated class keeps its binding in a static field, as this map needs.
    private static final ClassMap<Object> BINDINGS = new ClassMap<>();

    private Registry() {}

    public static void register(Class<?> type, Object binding) {
        BINDINGS.put(type, binding);
    }

    /** Returns what was generated for exactly this class, or null if nothing was. */
    public static @Nullable Object bindingOf(Class<?> type) {
        Object binding = BINDINGS.get(type);
        if (binding == null) {
            binding = bind(type);
        }
        return binding == NONE ? null : binding;
    }

    static @Nullable Object byName(Class<?> type) {
        CompanionNames.initialise(type);
        return BINDINGS.get(type);
    }

    private static @Nullable Object bind(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        if (loader == null || type.isArray()) {
            return null;
        }
        Object binding = byName(type);
        if (binding != null) {
            return binding;
        }
        RegistryEntry entry = Listing.of(loader).entryOf(type);
        if (entry != null) {
            return entry.binding();
        }
        // Should the companion be half initialised on this thread, it is about to overwrite this.
        BINDINGS.put(type, NONE);
        return null;
    }
}
