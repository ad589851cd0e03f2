package dev.covey.ecs.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What ecs-ksp, which sees no bodies, leaves for ecs-processor to do once Kotlin has been compiled. A module has one. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AfterKsp {
    /** Returns a hash of the module's sources. Gradle would otherwise skip javac after an edit that changes only a body. */
    String sources();

    /** Returns the systems, whose bodies decide whether they may leave the caller's thread. */
    SystemEntry[] systems() default {};

    /** Returns the stored Java records, of which KSP may have seen too little. */
    JavaRecord[] javaRecords() default {};

    /** Returns the qualified names of the top-level Kotlin classes, among which may be states, labels and annotations. */
    String[] kotlinClasses() default {};

    /** Returns the Kotlin classes, and members such as {@code a.B#c}, in which hazards are suppressed. */
    String[] suppressed() default {};

    /** A system or run condition. */
    @Target({})
    @interface SystemEntry {
        /** Returns the binary name after which its generated class is named. There need be no class of that name. */
        String group();

        /** Returns the qualified name of the class in whose class file it is. */
        String owner();

        /** Returns its name in the source. */
        String name();

        /** Returns whether a call needs no object from the game. */
        boolean isStatic();
    }

    /** A Java record. */
    @Target({})
    @interface JavaRecord {
        /** Returns its qualified name. */
        String name();

        /** Returns what KSP saw of its fields. */
        String[] facts() default {};
    }
}
