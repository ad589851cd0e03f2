package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record of which each player has exactly one value per tick, given to {@link App#input}. The last value holds.
 * A system takes the record itself for player 0, or {@link Inputs} for all players.
 *
 * <pre>{@code
 * @Input // In each frame the game calls app.input(new Pad(direction, jump)).
 * record Pad(int direction, @Latched boolean jump) {}
 *
 * @GameSystem
 * static void steer(PositionMut position, Pad pad) {
 *     position.x(position.x() + pad.direction());
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Input {}
