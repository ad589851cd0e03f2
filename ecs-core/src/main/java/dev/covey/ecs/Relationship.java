package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a component a link from its entity, the source, to another, the target. The record has exactly one {@link
 * Entity} field, which is the target, and may have other fields. The world keeps each target's sources in order, for
 * {@link Relations}, and never leaves a source pointing at a dead target. To change a link, insert the component again:
 * it has no {@code XMut}.
 *
 * <pre>{@code
 * @Component
 * @Relationship
 * record CarriedBy(Entity carrier, int slot) {}
 *
 * @GameSystem
 * static void stagger(Entity self, HealthMut health, Relations<CarriedBy> carried) {
 *     health.points(health.points() - carried.sources(self).size());
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Relationship {
    /** Whether sources are despawned with their target, and loops refused. Otherwise they only lose the component, and only a link to itself is refused. */
    boolean despawnWithTarget() default false;
}
