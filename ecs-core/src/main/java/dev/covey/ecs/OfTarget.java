package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Takes a component from the target of a link, in place of the entity's own. It goes on a system's parameter, or on a method of
 * {@link QueryData}. Rows whose target lacks the component are skipped, unless it is {@code @Nullable}.
 *
 * <pre>{@code
 * @GameSystem
 * static void scorch(HealthMut health, @OfTarget(Inside.class) Heat room) {
 *     health.points(health.points() - room.degrees() / 100);
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface OfTarget {
    /** A {@link Relationship}, or the {@link LinkType} whose pairs the system or query goes through. */
    Class<?> value() default ChildOf.class;
}
