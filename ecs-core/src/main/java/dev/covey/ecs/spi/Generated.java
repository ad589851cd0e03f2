package dev.covey.ecs.spi;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.registry.Registry;
import org.jspecify.annotations.Nullable;

/**
 * Where generated classes announce themselves as they are initialised. Each has a {@link dev.covey.ecs.spi.registry.RegistryEntry},
 * so a game's class leads to its description with no scanning and no registration by hand.
 */
public final class Generated {
    /** The version of this contract. Generated code names the version that it was written for. */
    public static final int VERSION = 5;

    private Generated() {}

    /**
     * Announces a class's {@link TypeHandle}, {@link QueryBinding}, {@link PlainType} or {@link
     * dev.covey.ecs.reflect.AnnotationType}, and returns it. The caller keeps it in a static field.
     */
    public static Object register(int version, Class<?> type, Object binding) {
        if (version != VERSION) {
            throw new ConfigurationException("The code generated for " + type.getName() + " has version=" + version
                    + ", but ecs-core reads version=" + VERSION
                    + ". Give ecs-processor and ecs-core the same version, and recompile.");
        }
        Registry.register(type, binding);
        return binding;
    }

    /** Returns what the class's generated companion announced, or null if it has none. */
    public static @Nullable Object bindingOf(Class<?> type) {
        return Registry.bindingOf(type);
    }
}
