package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a component with one {@link Entity} field a one-to-many relationship. The world keeps each target's sources in
 * order, for {@link Relations}, and never leaves a source pointing at a dead target. It is changed by inserting, so it has no {@code XMut}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Relationship {
    /** Whether sources are despawned with their target, and loops refused. Otherwise they only lose the component, and only a link to itself is refused. */
    boolean despawnWithTarget() default false;
}
