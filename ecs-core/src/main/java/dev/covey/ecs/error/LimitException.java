package dev.covey.ecs.error;

/** A documented limit on a size, depth or queue was reached. */
public final class LimitException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message gives the value against its limit. */
    public LimitException(String message) {
        super(message);
    }
}
