package dev.covey.ecs.error;

/** The base of every exception that Covey throws for a fault in a game or its data. */
public class CoveyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names the cause and the fix. */
    public CoveyException(String message) {
        super(message);
    }

    /** Creates an exception that explains another. */
    public CoveyException(String message, Throwable cause) {
        super(message, cause);
    }
}
