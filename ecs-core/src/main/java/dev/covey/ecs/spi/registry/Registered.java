package dev.covey.ecs.spi.registry;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a generated {@link RegistryEntry}, by which an incremental build finds those that it did not write anew. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Registered {
    /** The binary name of the game's class. */
    String value();
}
