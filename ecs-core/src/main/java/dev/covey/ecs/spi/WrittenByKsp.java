package dev.covey.ecs.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a class that ecs-ksp generated, so that ecs-processor, which runs after it, does not generate it again. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface WrittenByKsp {}
