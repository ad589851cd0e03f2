package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record, or a class with a {@linkplain UseCodec codec}, of which a world has one and which is simulated state.
 * A system takes a record {@code X} as {@code X}, {@code XRef} or {@code XMut}, and any resource as {@link Res} or {@link ResMut}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Resource {
    /** Whether there is an {@code XMut}. */
    boolean mutable() default true;
}
