package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as a system. For a class {@code X} the processor writes {@code XSystems}, with a method of the same
 * name that returns its {@link SystemConfig}, or its {@link Condition} if the method returns a boolean.
 *
 * <p>A system that takes a component or an {@link Entity} runs once per entity, on all cores where that is safe. Any
 * other runs once. One that takes {@link World} runs alone.
 *
 * <p>Some systems always run on the thread that calls the app: those of presentation, unless they are added with {@link
 * SystemConfig#parallel}; instance methods; and systems that use a mutable static, or a plain object that is not {@link
 * Shareable}. A static is never saved or rolled back, so the simulation must keep its state in components, resources
 * and {@link Local}s.
 *
 * <pre>{@code
 * @GameSystem // Runs once for each entity that has a Position.
 * static void drift(PositionMut position, FixedTime time) {
 *     position.x(position.x() + 2 * time.deltaSeconds());
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface GameSystem {}
