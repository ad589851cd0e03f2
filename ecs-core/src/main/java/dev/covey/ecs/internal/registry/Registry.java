package dev.covey.ecs.internal.registry;

import dev.covey.ecs.internal.base.ClassMap;
import dev.covey.ecs.platform.Platform;
import dev.covey.ecs.spi.registry.RegistryEntry;
import org.jspecify.annotations.Nullable;

/** Holds what the generated code of each class has registered. A class is bound when it is first asked for. */
public final class Registry {
    /** What to do about a list that has been lost on its way from the compiler. */
    public static final String PACKAGING_FIX =
            "If this is a shaded jar, merge service files with ServicesResourceTransformer"
                    + " or mergeServiceFiles(). " + Listing.SHRINKER_FIX;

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

    private static @Nullable Object bind(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        if (loader == null || type.isArray()) {
            return null;
        }
        Object binding = Platform.isJvm() ? bindByText(type, loader) : bindByEntry(type, loader);
        if (binding == null) {
            // Should the companion be half initialised on this thread, it is about to overwrite this.
            BINDINGS.put(type, NONE);
        }
        return binding;
    }

    private static @Nullable Object bindByText(Class<?> type, ClassLoader loader) {
        RegistryText text = RegistryFiles.covering(type, loader);
        String companion = text.companionOf(type);
        Object binding = companion == null ? null : initialise(companion, type, loader);
        if (binding == null && text.isRewritten()) {
            binding = bindByEntry(type, loader);
        }
        // The list can be lost: in a jar that was merged without its services files, as libGDX's template makes one,
        // and under a loader
        // that shows no files. Such a game still starts, since all that it lacks is the way from a stored name to a
        // class.
        return binding != null ? binding : initialise(type.getName().replace('$', '_') + "_Type", type, loader);
    }

    private static @Nullable Object bindByEntry(Class<?> type, ClassLoader loader) {
        RegistryEntry entry = Listing.of(loader).entryOf(type);
        return entry == null ? null : entry.binding();
    }

    /** Has a companion register itself. That needs no access to it, whereas making its entry does. */
    private static @Nullable Object initialise(String companion, Class<?> type, ClassLoader loader) {
        try {
            Class.forName(companion, true, loader);
        } catch (ClassNotFoundException removed) {
            return null;
        }
        return BINDINGS.get(type);
    }
}
