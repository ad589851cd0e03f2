package dev.covey.ecs.reflect;

import dev.covey.ecs.error.InvalidDataException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Turns the JDK's four optionals, which share no interface, into lists and back. */
final class Optionals {
    private Optionals() {}

    static List<?> elements(Object optional) {
        if (optional instanceof Optional<?> any) {
            return any.isPresent() ? List.of(any.get()) : List.of();
        } else if (optional instanceof OptionalInt whole) {
            return whole.isPresent() ? List.of(whole.getAsInt()) : List.of();
        } else if (optional instanceof OptionalLong whole) {
            return whole.isPresent() ? List.of(whole.getAsLong()) : List.of();
        }
        OptionalDouble decimal = (OptionalDouble) optional;
        return decimal.isPresent() ? List.of(decimal.getAsDouble()) : List.of();
    }

    static Optional<Object> of(List<Object> elements) {
        if (elements.size() > 1) {
            throw new InvalidDataException("An Optional holds too much: elements=" + elements.size() + " limit=1.");
        }
        return elements.isEmpty() ? Optional.empty() : Optional.of(elements.get(0));
    }

    static Object ofPrimitive(Kind kind, List<Object> elements) {
        Object only = of(elements).orElse(null);
        return switch (kind) {
            case INT -> only == null ? OptionalInt.empty() : OptionalInt.of((Integer) only);
            case LONG -> only == null ? OptionalLong.empty() : OptionalLong.of((Long) only);
            case DOUBLE -> only == null ? OptionalDouble.empty() : OptionalDouble.of((Double) only);
            default -> throw new IllegalArgumentException("kind=" + kind + " has no optional of its own");
        };
    }
}
