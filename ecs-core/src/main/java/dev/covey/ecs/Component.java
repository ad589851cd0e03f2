package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record or an enum that entities can have. Each of its fields is stored as one dense array.
 *
 * <p>For a record {@code X} the processor writes the views {@code XRef} and {@code XMut}. A field is never null, and is a
 * primitive, enum, {@link Entity}, {@code String}, such a record, a sealed interface of them, an optional, list, set or map of
 * them, one of the JDK's {@linkplain dev.covey.ecs.reflect.StandardType common values}, or a class with a
 * {@linkplain UseCodec codec}. With {@link Transient}, any class can be a component.
 *
 * <pre>{@code
 * @Component
 * record Position(float x, float y) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Component {
    /** Whether there is an {@code XMut}. Without one, every change is an insert, so hooks see them all. */
    boolean mutable() default true;

    /** Whether it is kept in a sparse set: much faster to add and remove, slower to loop over. */
    boolean sparse() default false;
}
