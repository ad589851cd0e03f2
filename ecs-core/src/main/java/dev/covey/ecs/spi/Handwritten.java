package dev.covey.ecs.spi;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component or resource class that is its own view, as a random generator is. As a system parameter or query
 * data it always counts as a write.
 *
 * <p>The class extends {@link View} and has a non-private static field {@code HANDLE}: a {@link TypeHandle} whose
 * value type is a record type of primitives and whose column is a {@link ViewColumn}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Handwritten {}
