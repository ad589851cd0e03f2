package dev.covey.processor.internal.model;

import dev.covey.processor.internal.model.GameClass.Marker;
import java.util.Locale;

/** The five annotations that make a type data. The names are also those of core's {@code Trait}s. */
public enum DataRole {
    COMPONENT("Component"),
    RESOURCE("Resource"),
    MESSAGE("Message"),
    INPUT("Input"),
    BUNDLE("Bundle");

    private final String annotation;

    DataRole(String annotation) {
        this.annotation = annotation;
    }

    /** Returns the annotation's simple name. */
    public String annotation() {
        return annotation;
    }

    /** Throws unless a type has this role. {@code use} starts the message, as in {@code Combat.move writes}. */
    public void require(GameClass type, SourceLocation at, String use) {
        at.require(type.is(this), missing(type, use));
    }

    /** Returns the message for a type that lacks this role. */
    public String missing(GameClass type, String use) {
        String name = type.simpleName();
        String fix = type.is(Marker.RECORD)
                ? "Add @" + annotation + " to record " + name + "."
                : "Wrap it in a record with @" + annotation + ".";
        return use + " " + name + ", but " + name + " is not " + (this == INPUT ? "an " : "a ")
                + annotation.toLowerCase(Locale.ROOT) + ". " + fix;
    }
}
