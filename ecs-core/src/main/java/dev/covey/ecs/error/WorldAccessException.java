package dev.covey.ecs.error;

/** The world was used from the wrong thread, at the wrong moment, or through an outdated row. */
public final class WorldAccessException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names the access and what to do instead. */
    public WorldAccessException(String message) {
        super(message);
    }
}
