package dev.covey.ecs.spi;

import dev.covey.ecs.error.ConfigurationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Where generated classes announce themselves as they are initialised. The class for {@code A.B} is {@code A_B_Type} in the same
 * package, so a game's class leads to its description with no scanning and no registration by hand.
 */
public final class Generated {
    /** The version of this contract. Generated code names the version that it was written for. */
    public static final int VERSION = 4;

    private static final ClassValue<AtomicReference<Object>> BINDINGS = new ClassValue<>() {
        @Override
        protected AtomicReference<Object> computeValue(Class<?> type) {
            return new AtomicReference<>();
        }
    };

    private Generated() {}

    /** Announces the {@link TypeHandle} or {@link QueryBinding} of a class. */
    public static void register(int version, Class<?> type, Object binding) {
        if (version != VERSION) {
            throw new ConfigurationException("The code generated for " + type.getName() + " has version=" + version
                    + ", but ecs-core reads version=" + VERSION
                    + ". Give ecs-processor and ecs-core the same version, and recompile.");
        }
        BINDINGS.get(type).set(binding);
    }

    /** Returns what the class's generated companion announced, or null if it has none. */
    public static @Nullable Object bindingOf(Class<?> type) {
        AtomicReference<Object> binding = BINDINGS.get(type);
        if (binding.get() == null) {
            try {
                // Initialising a class needs no access to it, so a module does not have to open its packages.
                Class.forName(type.getName().replace('$', '_') + "_Type", true, type.getClassLoader());
            } catch (ClassNotFoundException e) {
                return null;
            }
        }
        return binding.get();
    }
}
