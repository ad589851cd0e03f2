package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record, or a class with a {@linkplain UseCodec codec}, of which a world has one value, such as the score. It
 * is simulated state, so it is saved and rolled back. A system takes a record {@code X} as {@code X}, {@code XRef} or
 * {@code XMut}, and any resource as {@link Res} or {@link ResMut}.
 *
 * <pre>{@code
 * @Resource // Give it a first value with app.insertResource(new Score(0)).
 * record Score(int points) {}
 *
 * @GameSystem
 * static void survive(Rules_ScoreMut score) { // Generated for a Score that is nested in Rules.
 *     score.points(score.points() + 1);
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Resource {
    /** Whether there is an {@code XMut}. */
    boolean mutable() default true;
}
