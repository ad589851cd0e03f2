package dev.covey.net;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a client pass a {@link dev.covey.ecs.Message} on to its server, which accepts no other messages from it. It is
 * sent and read like any message. Give it a {@link Sender} field.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ToServer {
    /** Whether it arrives once and in order. If not, it may be lost or overtaken, and must fit 900 bytes. */
    boolean reliable() default true;
}
