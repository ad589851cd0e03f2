package dev.covey.ecs.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the processor found out about a system or run condition.
 *
 * @param name its stable name
 * @param rows what a per-entity system asks of an entity, or null for one that runs once
 * @param takesEntity whether it needs {@link TableRows#handles}
 * @param callerThreadReason why it must stay on the caller's thread, such as "it is an instance method", or null
 * @param method where its code is, or null for one that is made from a lambda
 * @param parameters its parameters other than components and the entity
 * @param body the code that calls it
 */
public record SystemSpec(
        String name,
        @Nullable QuerySpec rows,
        boolean takesEntity,
        @Nullable String callerThreadReason,
        @Nullable Method method,
        List<Parameter> parameters,
        Body body) {
    /**
     * Names the method of a system or run condition.
     *
     * @param owner the class that declares it
     * @param name its name, which no other system of that class has
     * @param receiver the class of the object that it is called on, or the owner if it is static
     * @param isStatic whether it belongs to no object
     */
    public record Method(Class<?> owner, String name, Class<?> receiver, boolean isStatic) {}

    /** Generated code that calls a system's method. */
    @FunctionalInterface
    public interface Body {
        /** Calls the method once, or once for each row. */
        void run(SystemCall call) throws Throwable;
    }

    /** A body that the library has put around a game's function. */
    public interface Adapter extends Body {
        /** Returns that function, which the determinism check looks into. */
        Object code();
    }
}
