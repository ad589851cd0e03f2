package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a component the data of a <i>pair</i>: a link from one entity, the source, to another, the target. An entity can be in any
 * number of pairs. The record has exactly one {@link Entity} field, which is the target. {@link World#link} adds a pair, and {@link
 * Links} reads them. A system that takes the record or a view of it runs once for each pair, and its {@code Entity} is the source.
 *
 * <pre>{@code
 * @Component
 * @LinkType
 * record Likes(Entity whom, float strength) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface LinkType {
    /** Whether a source has at most one target, and a target at most one source. A new pair replaces those in its way. */
    boolean oneToOne() default false;

    /** Whether a pair has no direction, so that it is the same pair, with the same data, from either end. */
    boolean symmetric() default false;
}
