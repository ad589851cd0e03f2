package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a system or query to entities on which all of these were added or written since the system last ran. What
 * the system wrote in earlier runs is no change, nor is a move between tables. Lookups obey the filter, as loops do.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.PARAMETER})
public @interface Changed {
    /** The components. */
    Class<?>[] value();
}
