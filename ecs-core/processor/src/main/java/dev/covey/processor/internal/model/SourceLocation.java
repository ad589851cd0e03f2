package dev.covey.processor.internal.model;

/** A place in the game's source. Only the front end that made it can look inside, which it does to report an error there. */
public interface SourceLocation {
    /** Returns an error at this place, to be thrown. */
    default DeclarationException error(String message) {
        return new DeclarationException(this, message, false);
    }

    /** Throws an error at this place unless a rule holds. */
    default void require(boolean holds, String otherwise) {
        if (!holds) {
            throw error(otherwise);
        }
    }
}
