package dev.covey.ecs.error;

/** Bytes from outside are cut short, corrupt, over a limit, or do not fit this game. */
public final class FormatException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names what is wrong with the bytes. */
    public FormatException(String message) {
        super(message);
    }

    /** Creates an exception that explains another. */
    public FormatException(String message, Throwable cause) {
        super(message, cause);
    }
}
