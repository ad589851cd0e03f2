package dev.covey.ecs.spi;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one object that stands for a type: its description, the code that stores it, and a number to look it up by. A game's class has
 * exactly one, so handles compare by identity. A type that has no class, such as one read from a file, has a handle too. Only the library extends it.
 *
 * @param <T> the class of its values
 */
public class TypeHandle<T> {
    private static final AtomicInteger LAST_ID = new AtomicInteger();

    private final DataType<T> type;
    private final @Nullable Function<ColumnHost, Column<T>> columns;
    private final Class<T> javaClass;
    private final @Nullable Predicate<T> isStored;
    private final List<Class<?>> required;
    private final int id;

    // Each rule of derived(), followed by its result.
    private volatile Object[] derived = {};

    /**
     * Creates the handle of a type.
     *
     * @param columns makes its column, or null to have the library work from the description
     * @param isStored tells cheaply that a value needs neither checking nor copying; false is always safe, and null means that none does
     * @param required the components that come with it
     */
    public TypeHandle(
            DataType<T> type,
            @Nullable Function<ColumnHost, Column<T>> columns,
            @Nullable Predicate<T> isStored,
            List<Class<?>> required) {
        this.type = type;
        javaClass = type.javaClass();
        this.columns = columns;
        this.isStored = isStored;
        this.required = required;
        // Types that are made at run time come and go, and their numbers would only grow.
        id = type.is(Trait.COMPONENT) && getClass() == TypeHandle.class ? LAST_ID.incrementAndGet() : 0;
    }

    /** Creates the handle of a type that has a column and nothing else. */
    public static <T> TypeHandle<T> of(DataType<T> type, @Nullable Function<ColumnHost, Column<T>> columns) {
        return new TypeHandle<>(type, columns, value -> false, List.of());
    }

    /** Returns a compiled component's small, positive number, or 0 for other types. It depends on the order of loading, so it decides no order. */
    public final int id() {
        return id;
    }

    /** Returns the description. */
    public final DataType<T> type() {
        return type;
    }

    /** Returns whether its values are of exactly this class. */
    public final boolean isOf(Class<?> other) {
        return javaClass == other;
    }

    /** Returns what makes its column, or null if the library works from the description. */
    public final @Nullable Function<ColumnHost, Column<T>> columns() {
        return columns;
    }

    /** Returns true if a value is known to need neither checking nor copying. */
    public final boolean isStored(T value) {
        return isStored == null || isStored.test(value);
    }

    /** Returns the components that come with it. */
    public final List<Class<?>> required() {
        return required;
    }

    /**
     * Returns what a rule makes of the description, and keeps it for as long as the type exists. The rule must be a constant and have no
     * side effects, as two threads may both apply it.
     */
    @SuppressWarnings("unchecked") // Each result follows the rule that gave it.
    public final <V> V derived(Function<DataType<?>, V> rule) {
        Object[] known = derived;
        for (int i = 0; i < known.length; i += 2) {
            if (known[i] == rule) {
                return (V) known[i + 1];
            }
        }
        V result = rule.apply(type);
        Object[] more = Arrays.copyOf(known, known.length + 2);
        more[known.length] = rule;
        more[known.length + 1] = result;
        derived = more;
        return result;
    }

    /** Returns a value as this type. */
    public final T cast(Object value) {
        return javaClass.cast(value);
    }

    @Override
    public final String toString() {
        return type.name();
    }
}
