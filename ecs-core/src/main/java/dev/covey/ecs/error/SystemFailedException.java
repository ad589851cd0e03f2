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
        super(system + " failed" + where + ": " + describe(cause), cause);
        this.system = system;
    }

    /** Returns the stable name of the system. */
    public String system() {
        return system;
    }

    private static String describe(Throwable cause) {
        // That is all that the JDK's unmodifiable collections say.
        if (cause instanceof UnsupportedOperationException && cause.getMessage() == null) {
            return cause + ". If it changed a collection from a component or resource, that is read-only. Call its"
                    + " view's methods, such as addToItems for a field items, or set a new collection.";
        }
        return cause instanceof CoveyException ? String.valueOf(cause.getMessage()) : cause.toString();
    }
}
