package dev.covey.net;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sends a number as a whole count of steps. On a nested record, or on the record itself, it covers every number inside.
 * It affects only the wire: the server keeps the exact value, and a value out of range is clamped and counted.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.TYPE, ElementType.PARAMETER})
public @interface Quantize {
    /** The lowest value. */
    double min();

    /** The highest value. */
    double max();

    /** The distance between two values that can be told apart. */
    double step() default 1;

    /** Sends an angle, which wraps around where a number would be clamped, and is interpolated the short way. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.RECORD_COMPONENT, ElementType.TYPE, ElementType.PARAMETER})
    @interface Angle {
        /** How many bits a whole turn takes, from 2 to 32. */
        int bits();

        /** Where the turn starts. Clients get values from here up to {@link #max}. */
        double min() default -Math.PI;

        /** Where the turn ends. */
        double max() default Math.PI;
    }

    /**
     * Sends a record of four floating-point fields, a unit quaternion, as its three smallest and 2 bits that name the
     * largest. Clients may get the negated quaternion, which is the same rotation.
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.RECORD_COMPONENT, ElementType.TYPE, ElementType.PARAMETER})
    @interface Rotation {
        /** How many bits each of the three takes, from 2 to 30. */
        int bits();
    }
}
