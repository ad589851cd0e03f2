package dev.covey.ecs.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the processor found out about a system or run condition.
 *
 * @param name its stable name
 * @param rows what a per-entity system asks of an entity, or null for one that runs once
 * @param takesEntity whether it needs {@link TableRows#handles}
 * @param instanceMethod whether it belongs to an object, which keeps it on the caller's thread
 * @param parameters its parameters other than components and the entity
 * @param body the code that calls it
 */
public record SystemSpec(
        String name,
        @Nullable QuerySpec rows,
        boolean takesEntity,
        boolean instanceMethod,
        List<Parameter> parameters,
        Body body) {
    /** Generated code that calls a system's method. */
    @FunctionalInterface
    public interface Body {
        /** Calls the method once, or once for each row. */
        void run(SystemCall call) throws Throwable;
    }
}
