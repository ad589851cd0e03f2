package dev.covey.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says which field an {@link Index} parameter means, where several {@link Indexed} fields have its type of key. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface IndexedBy {
    /** The field's stable name. For a field of a nested record it is the path, such as {@code cell.x}. */
    String value();
}
