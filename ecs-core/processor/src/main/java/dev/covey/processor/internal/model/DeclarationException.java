package dev.covey.processor.internal.model;

/** A mistake in the game's source. It ends the work on one declaration, and becomes a compiler error. */
public final class DeclarationException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient SourceLocation location;
    private final boolean unresolved;

    public DeclarationException(SourceLocation location, String message, boolean unresolved) {
        super(message, null, false, false);
        this.location = location;
        this.unresolved = unresolved;
    }

    public SourceLocation location() {
        return location;
    }

    /** Returns whether a type that is generated in a later round may still cure it. */
    public boolean isUnresolved() {
        return unresolved;
    }
}
