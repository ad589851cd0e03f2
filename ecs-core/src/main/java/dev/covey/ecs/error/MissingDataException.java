package dev.covey.ecs.error;

/** A component, resource or query row that was asked for is not there. */
public final class MissingDataException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names what is missing. */
    public MissingDataException(String message) {
        super(message);
    }
}
