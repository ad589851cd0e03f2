package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record that systems send with a {@link MessageWriter} and read with a {@link MessageReader}.
 *
 * <pre>{@code
 * @Message
 * record Quake(int damage) {}
 *
 * @GameSystem
 * static void rumble(MessageWriter<Quake> quakes) {
 *     quakes.send(new Quake(10));
 * }
 *
 * @GameSystem
 * static void shake(MessageReader<Quake> quakes, Query<Patient> patients) {
 *     for (Quake quake : quakes) {
 *         for (Patient patient : patients) {
 *             patient.health().points(patient.health().points() - quake.damage());
 *         }
 *     }
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Message {}
