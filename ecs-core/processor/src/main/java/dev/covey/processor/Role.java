package dev.covey.processor;

import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** The five annotations that make a type data. A type has one of them. */
enum Role {
    COMPONENT("Component"),
    RESOURCE("Resource"),
    MESSAGE("Message"),
    INPUT("Input"),
    BUNDLE("Bundle");

    private final String annotation;

    Role(String annotation) {
        this.annotation = annotation;
    }

    String annotation() {
        return annotation;
    }

    boolean marks(TypeElement type) {
        return Mirrors.has(type, annotation);
    }

    /** Throws unless a type has this role. {@code use} starts the message, as in {@code Combat.move writes}. */
    void require(TypeElement type, Element on, String use) {
        if (!marks(type)) {
            throw new Fault(on, missing(type, use));
        }
    }

    String missing(TypeElement type, String use) {
        CharSequence name = type.getSimpleName();
        String fix = type.getKind() == ElementKind.RECORD
                ? "Add @" + annotation + " to record " + name + "."
                : "Wrap it in a record with @" + annotation + ".";
        return use + " " + name + ", but " + name + " is not " + (this == INPUT ? "an " : "a ")
                + annotation.toLowerCase(Locale.ROOT) + ". " + fix;
    }
}
