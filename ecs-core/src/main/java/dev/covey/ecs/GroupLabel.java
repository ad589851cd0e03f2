package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component whose {@link Entity} fields only say which entities belong together. The entity that is named may be dead. In a
 * scene it is never an outsider: if the scene lacks it, the first member that names it takes its place. So each copy of the scene is a
 * group of its own.
 *
 * <pre>{@code
 * @Component
 * @GroupLabel
 * record Squad(Entity founder) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GroupLabel {}
