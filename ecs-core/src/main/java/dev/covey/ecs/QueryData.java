package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface as one row of a {@link Query}. Each abstract method returns the {@link Entity}, a component, or a
 * view of one. A method that is {@code @Nullable} makes its component optional.
 *
 * <pre>{@code
 * @QueryData
 * @Without(Cannon.class)
 * interface Patient {
 *     Position position(); // Read.
 *
 *     HealthMut health(); // Read and written.
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface QueryData {}
