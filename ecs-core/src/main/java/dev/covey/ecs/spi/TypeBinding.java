package dev.covey.ecs.spi;

import dev.covey.ecs.reflect.DataType;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Ties a type's description to the code that stores it.
 *
 * @param type the description
 * @param columns makes its column, or null to have the library do it by reflection
 * @param isStored tells cheaply that a value needs neither checking nor copying; false is always safe
 * @param required the components that come with it
 * @param <T> the class of its values
 */
public record TypeBinding<T>(
        DataType<T> type,
        @Nullable Function<ColumnHost, Column<T>> columns,
        Predicate<T> isStored,
        List<Class<?>> required) {
    /** Binds a type that has a column and nothing else. */
    public static <T> TypeBinding<T> of(DataType<T> type, @Nullable Function<ColumnHost, Column<T>> columns) {
        return new TypeBinding<>(type, columns, value -> false, List.of());
    }
}
