package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets an {@link Index} find entities by this field of a component. On the component itself, the whole value is the key.
 * It changes no state, digest or file, and costs nothing until the index is used.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.TYPE, ElementType.PARAMETER})
public @interface Indexed {
    /** Whether a value is meant to belong to one entity, which {@link Index#one(Object)} then finds. */
    boolean unique() default false;

    /** Whether the index also holds entities that are {@link Disabled}. */
    boolean includeDisabled() default false;
}
