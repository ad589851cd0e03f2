package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Limits a system or query to entities that pass at least one of these tests. Repeat it for several such groups. */
@Documented
@Repeatable(AnyOf.All.class)
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.PARAMETER})
public @interface AnyOf {
    /** Components that pass as in {@link With}. */
    Class<?>[] with() default {};

    /** Components that pass as in {@link Without}. */
    Class<?>[] without() default {};

    /** Components that pass as in {@link Added}. */
    Class<?>[] added() default {};

    /** Components that pass as in {@link Changed}. */
    Class<?>[] changed() default {};

    /** Holds repeated annotations. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.TYPE, ElementType.METHOD, ElementType.PARAMETER})
    @interface All {
        /** The groups. */
        AnyOf[] value();
    }
}
