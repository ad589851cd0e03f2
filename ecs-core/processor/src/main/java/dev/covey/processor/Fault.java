package dev.covey.processor;

import javax.lang.model.element.Element;

/** A mistake in the game's source, to be reported on an element. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Element element;
    private final boolean unresolved;

    Fault(Element element, String message) {
        this(element, message, false);
    }

    private Fault(Element element, String message, boolean unresolved) {
        super(message, null, false, false);
        this.element = element;
        this.unresolved = unresolved;
    }

    /** Returns a fault that a type generated in a later round may still cure. */
    static Fault unresolved(Element element, String message) {
        return new Fault(element, message, true);
    }

    Element element() {
        return element;
    }

    boolean isUnresolved() {
        return unresolved;
    }
}
