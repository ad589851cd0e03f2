package dev.covey.ecs.error;

/** The game keeps or changes simulated state where a snapshot, save or replay cannot see it. */
public final class HiddenStateException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names the system and the data. */
    public HiddenStateException(String message) {
        super(message);
    }
}
