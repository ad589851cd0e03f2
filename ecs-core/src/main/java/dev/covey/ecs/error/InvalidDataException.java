package dev.covey.ecs.error;

/** A value or type cannot be stored as it is. The world is unchanged. */
public final class InvalidDataException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names the value and the fix. */
    public InvalidDataException(String message) {
        super(message);
    }
}
