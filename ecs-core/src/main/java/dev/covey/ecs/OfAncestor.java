package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Takes a component from the nearest {@linkplain Relations#ancestors ancestor} that has it, in place of the entity's own. It is used
 * as {@link OfTarget} is.
 *
 * <pre>{@code
 * @GameSystem
 * static void shelter(HealthMut health, @OfAncestor Shield nearest) { // It follows ChildOf by default.
 *     health.points(Math.max(health.points(), nearest.points()));
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface OfAncestor {
    /** The {@link Relationship} to follow. */
    Class<?> value() default ChildOf.class;
}
