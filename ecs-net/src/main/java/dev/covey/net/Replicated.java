package dev.covey.net;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the server mirror a component, a resource or a state machine's enum to its clients. An entity is replicated while it has
 * such a component that the client may see. A state machine takes none of the options.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Replicated {
    /** Whether only the entity's {@link Owner} gets the component. */
    boolean ownerOnly() default false;

    /**
     * Whether a client gets only the value that stands when it first sees the component, and may then alter its copy.
     * It is sent again when it is removed and added again, and after a restore or load on the server.
     */
    boolean once() default false;

    /** How many ticks lie between two looks for changes. Additions and removals are sent at once. */
    int everyTicks() default 1;
}
