package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Pins the name by which digests, saves and replays know a type, record field, enum constant, system or {@link Local}.
 * Without it the canonical name is used. After a rename, pin the old name and old saves and replays keep
 * working. For saves and scenes alone, a {@linkplain dev.covey.ecs.save.Migrations migration step} leaves no mark on the code.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface StableName {
    /** The name, which no other of its kind may have. */
    String value();
}
