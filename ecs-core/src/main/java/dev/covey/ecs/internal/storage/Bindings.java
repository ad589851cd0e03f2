package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.TypeBinding;
import dev.covey.ecs.spi.View;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what the processor generated for a class, and prepares values for storing later. */
public final class Bindings {
    private static final ClassValue<Optional<TypeBinding<Object>>> FOUND = new ClassValue<>() {
        @Override
        protected Optional<TypeBinding<Object>> computeValue(Class<?> type) {
            // A subclass of a transient class is stored as that class.
            for (Class<?> each = type; each != null && each.getClassLoader() != null; each = each.getSuperclass()) {
                if (Generated.bindingOf(each) instanceof TypeBinding<?> binding) {
                    return Optional.of(erased(binding));
                }
            }
            return Optional.empty();
        }
    };

    private Bindings() {}

    public static Optional<TypeBinding<Object>> find(Class<?> type) {
        return FOUND.get(type);
    }

    /** Returns the binding of a class that must be a component, resource, message or input. */
    public static TypeBinding<Object> require(Class<?> type, Trait role) {
        TypeBinding<Object> binding = FOUND.get(type).orElse(null);
        if (binding == null || !binding.type().is(role)) {
            throw wrongRole(type, role);
        }
        return binding;
    }

    public static Class<?> classOf(@Nullable Object value, String what) {
        if (value == null) {
            throw new InvalidDataException("A " + what + " is null.");
        }
        return value.getClass();
    }

    /** Returns a checked value that nothing the caller still holds can alter. */
    public static Object detach(TypeBinding<Object> binding, Object value) {
        if (binding.isStored().test(value)) {
            return value;
        }
        ValueType type = binding.type().valueType();
        if (value instanceof View<?> && type instanceof RecordType record) {
            return record.construct(record.deconstruct(value));
        }
        return freeze(type, value, false, type.name());
    }

    /** Returns the stored form of a value. An error says where it was to go. */
    public static Object freeze(ValueType type, @Nullable Object value, boolean simulated, String where) {
        try {
            return simulated ? type.freeze(value, Bindings::requireSimulated) : type.freeze(value);
        } catch (InvalidDataException e) {
            throw new InvalidDataException("Cannot store " + where + ": " + e.getMessage());
        }
    }

    @SuppressWarnings("unchecked") // Storage hands a binding only values of its own class.
    public static TypeBinding<Object> erased(TypeBinding<?> binding) {
        return (TypeBinding<Object>) binding;
    }

    static String transientId(long entity) {
        return "entity " + Keys.text(entity)
                + " is transient, and simulated state cannot name it. Keep the link in a @Transient component, or on the transient entity.";
    }

    private static long requireSimulated(long entity) {
        if (Realm.TRANSIENT.holds(entity)) {
            throw new InvalidDataException(transientId(entity));
        }
        return entity;
    }

    public static InvalidDataException wrongRole(Class<?> type, Trait role) {
        String noun = role.name().toLowerCase(Locale.ROOT);
        String annotation = "@" + role.name().charAt(0) + noun.substring(1);
        String name = type.getSimpleName();
        String fix = type.isRecord()
                ? "Add " + annotation + " to record " + name
                        + ". If it is there, ecs-processor did not run on that file."
                : "Wrap it in a record with " + annotation + ".";
        return new InvalidDataException(name + " is not " + (role == Trait.INPUT ? "an " : "a ") + noun + ". " + fix);
    }
}
