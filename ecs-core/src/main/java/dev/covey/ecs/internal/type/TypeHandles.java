package dev.covey.ecs.internal.type;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.ClassMap;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.registry.Registry;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the handle of a class, and prepares values for storing. This is the one place where a class becomes a handle. */
public final class TypeHandles {
    private static final Object NONE = new Object();

    // A handle, or NONE. Each handle is kept by its generated class.
    private static final ClassMap<Object> FOUND = new ClassMap<>();

    private TypeHandles() {}

    public static Optional<TypeHandle<Object>> find(Class<?> type) {
        return Optional.ofNullable(lookUp(type));
    }

    private static @Nullable TypeHandle<Object> lookUp(Class<?> type) {
        Object found = FOUND.get(type);
        if (found == null) {
            found = search(type);
            FOUND.put(type, found);
        }
        return found == NONE ? null : erased((TypeHandle<?>) found);
    }

    // A subclass of a transient class is stored as that class, and a constant with a body as its enum.
    private static Object search(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        for (Class<?> each = parent != null && parent.isEnum() ? parent : type;
                each != null && each != Object.class;
                each = each.getSuperclass()) {
            if (Generated.bindingOf(each) instanceof TypeHandle<?> handle) {
                return handle;
            }
        }
        return NONE;
    }

    /** Returns the handle of exactly this class, whatever its role. A constant with a body has a class of its own, and its enum's handle. */
    @SuppressWarnings("unchecked") // The class was checked against the handle's.
    public static <T> TypeHandle<T> of(Class<T> type) {
        TypeHandle<Object> found = lookUp(type);
        if (found == null || !(found.isOf(type) || found.type().javaClass().isEnum())) {
            throw wrongRole(type, Trait.COMPONENT);
        }
        return (TypeHandle<T>) found;
    }

    /** Returns the handle of a resource class, which may be a plain one, or throws if it is other data. */
    public static TypeHandle<?> ofResource(Class<?> type) {
        if (find(type).isEmpty()) {
            DataType<?> plain = PlainTypes.describe(type);
            // A record with no annotation at all is nearly always one whose @Resource was forgotten.
            if (!isRecord(type) || plain.is(Trait.DERIVED) || plain.is(Trait.SHAREABLE) || plain.is(Trait.TRANSIENT)) {
                return TypeHandle.of(plain, null);
            }
        }
        return require(type, Trait.RESOURCE);
    }

    /** Throws unless two handles that have one stable name are of one type. */
    public static void requireSame(String name, TypeHandle<?> one, TypeHandle<?> other) {
        Class<?> first = one.type().javaClass();
        Class<?> second = other.type().javaClass();
        if (first != second) {
            throw new InvalidDataException(first.getName() + " and " + second.getName() + " both have the stable name "
                    + name + ". Change a @StableName.");
        }
    }

    /** Returns the binding of a class that must be a component, resource, message or input. */
    public static TypeHandle<Object> require(Class<?> type, Trait role) {
        TypeHandle<Object> handle = lookUp(type);
        if (handle == null || !handle.type().is(role)) {
            throw wrongRole(type, role);
        }
        return handle;
    }

    @SuppressWarnings("unchecked") // It is the handle of that class, or of the transient one that it extends.
    public static <C> TypeHandle<C> ofComponentClass(Class<C> component) {
        return (TypeHandle<C>) require(Objects.requireNonNull(component, "component"), Trait.COMPONENT);
    }

    /** Returns the handle of a component's value, whether its type is compiled or made at run time. */
    public static TypeHandle<Object> ofComponent(@Nullable Object value) {
        TypeHandle<Object> handle = ofValue(value);
        if (!handle.type().is(Trait.COMPONENT)) {
            throw wrongRole(handle.type().javaClass(), Trait.COMPONENT);
        }
        return handle;
    }

    /** Returns the handle of a value, whatever its role. */
    public static TypeHandle<Object> ofValue(@Nullable Object value) {
        Class<?> type = classOf(value, "component");
        TypeHandle<Object> compiled = lookUp(type);
        if (compiled != null) {
            return compiled;
        } else if (value instanceof RuntimeValue made) {
            return erased(made.type());
        }
        throw wrongRole(type, Trait.COMPONENT);
    }

    public static Class<?> classOf(@Nullable Object value, String what) {
        if (value == null) {
            throw new InvalidDataException("A " + what + " is null.");
        }
        return value.getClass();
    }

    /** Returns a checked value that nothing the caller still holds can alter. */
    public static Object detach(TypeHandle<Object> handle, Object value) {
        return handle.isStored(value) ? value : copy(handle, value);
    }

    private static Object copy(TypeHandle<Object> handle, Object value) {
        ValueType type = handle.type().valueType();
        if (value instanceof View<?> && type instanceof RecordType record) {
            return record.construct(record.deconstruct(value));
        }
        return freeze(type, value, false, type.name());
    }

    /** Returns whether a stored value holds any of some entities, however deep inside. */
    public static boolean names(TypeHandle<Object> handle, Object value, LongPredicate entities) {
        boolean[] found = {false};
        handle.type().valueType().freeze(value, entity -> {
            found[0] |= entity != Keys.NONE && entities.test(entity);
            return entity;
        });
        return found[0];
    }

    /** Returns the stored form of a message or an input. */
    public static Object storable(Object value, Trait role, boolean simulated) {
        DataType<Object> type =
                require(classOf(value, "message or input"), role).type();
        return freeze(type.valueType(), value, simulated, type.name());
    }

    /** Returns the stored form of a value. An error says where it was to go. */
    public static Object freeze(ValueType type, @Nullable Object value, boolean simulated, String where) {
        try {
            return simulated ? type.freeze(value, TypeHandles::requireSimulated) : type.freeze(value);
        } catch (InvalidDataException e) {
            throw new InvalidDataException("Cannot store " + where + ": " + e.getMessage());
        }
    }

    @SuppressWarnings("unchecked") // Storage hands a binding only values of its own class.
    public static TypeHandle<Object> erased(TypeHandle<?> handle) {
        return (TypeHandle<Object>) handle;
    }

    public static String transientId(long entity) {
        return "entity " + Keys.text(entity)
                + " is transient, and simulated state cannot name it. Keep the link in a @Transient component, or on the transient entity.";
    }

    public static long requireSimulated(long entity) {
        if (Realm.TRANSIENT.holds(entity)) {
            throw new InvalidDataException(transientId(entity));
        }
        return entity;
    }

    public static InvalidDataException wrongRole(Class<?> type, Trait role) {
        if (type == RuntimeValue.class || type == RuntimeType.class) {
            return new InvalidDataException(
                    type.getSimpleName() + " does not fit here. A run-time type is a component:"
                            + " give its RuntimeType in place of a class, and a value such as defaults() in place of a record.");
        }
        return new InvalidDataException(type.getSimpleName() + " is not " + (role == Trait.INPUT ? "an " : "a ")
                + role.name().toLowerCase(Locale.ROOT) + ". " + howToGive(type, role));
    }

    private static String howToGive(Class<?> type, Trait role) {
        if (Generated.bindingOf(type) instanceof TypeHandle<?> handle) {
            for (Trait other : List.of(Trait.COMPONENT, Trait.RESOURCE, Trait.MESSAGE, Trait.INPUT, Trait.BUNDLE)) {
                if (handle.type().is(other)) {
                    return "It has " + annotationOf(other)
                            + ", and a type has one role. Use it as that, or wrap it in a record with "
                            + annotationOf(role) + ".";
                }
            }
        }
        return isRecord(type)
                ? "Add " + annotationOf(role) + " to record " + type.getSimpleName()
                        + ". If it is there, ecs-processor did not run on that file. " + Registry.PACKAGING_FIX
                : "Wrap it in a record with " + annotationOf(role) + ".";
    }

    private static String annotationOf(Trait role) {
        return "@" + role.name().charAt(0) + role.name().substring(1).toLowerCase(Locale.ROOT);
    }

    // Class.isRecord is missing on Android, whose compiler gives this test a stand-in for Record.
    private static boolean isRecord(Class<?> type) {
        return Record.class.isAssignableFrom(type);
    }
}
