package dev.covey.ecs.error;

/** An operation needed a live entity, and the handle was dead. */
public final class DeadEntityException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names the entity. */
    public DeadEntityException(String message) {
        super(message);
    }
}
