package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the static final field that holds a record's default value, or an enum's default constant. It is the value of a
 * required component, the first value of a {@link Local} or an {@link Input}, and the source of fields that an older save lacks.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Default {}
