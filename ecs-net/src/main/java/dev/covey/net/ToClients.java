package dev.covey.net;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the server pass a {@link dev.covey.ecs.Message} on to its clients: to all, unless a field has {@link Recipients}.
 * It is sent and read like any message, and does not arrive before a visible entity that it names.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ToClients {
    /** Whether it arrives once and in order. If not, it may be lost or overtaken. One of over 900 bytes is sent reliably if there is room. */
    boolean reliable() default true;
}
