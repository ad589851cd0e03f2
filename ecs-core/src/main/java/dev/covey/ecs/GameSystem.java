package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as a system. For a class {@code X} the processor writes {@code XSystems}, with a method of the same name
 * that returns its {@link SystemConfig}, or its {@link Condition} if the method returns a boolean.
 *
 * <p>A system that takes a component or an {@link Entity} runs once per entity, on all cores where that is safe. Any other
 * runs once. One that takes {@link World} runs alone. An instance method runs on the thread that calls the app.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface GameSystem {}
