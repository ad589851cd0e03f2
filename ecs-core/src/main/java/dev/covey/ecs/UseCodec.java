package dev.covey.ecs;

import dev.covey.ecs.codec.Codec;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the codec of a class, or of one record field, that Covey cannot store by itself. A field's value is copied when it
 * is stored, and must not be altered afterwards. A {@link Resource} or {@link Local} with a codec may be altered in place.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface UseCodec {
    /** The codec, which has a constructor with no parameters. */
    Class<? extends Codec<?>> value();
}
