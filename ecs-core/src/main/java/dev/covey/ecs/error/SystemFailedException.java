package dev.covey.ecs.error;

/** A system, or a command that it queued, threw. The cause is what it threw. */
public final class SystemFailedException extends CoveyException {
    private static final long serialVersionUID = 1L;

    private final String system;

    /**
     * Creates an exception for a system.
     *
     * @param where where the system was, such as {@code " on entity 4:0"}, or empty
     */
    public SystemFailedException(String system, String where, Throwable cause) {
        super(
                system + " failed" + where + ": " + (cause instanceof CoveyException ? cause.getMessage() : cause),
                cause);
        this.system = system;
    }

    /** Returns the stable name of the system. */
    public String system() {
        return system;
    }
}
