package dev.covey.ecs.error;

/** The app is put together wrongly: its plugins, schedules, sets or states do not fit. */
public final class ConfigurationException extends CoveyException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message names the parts that do not fit. */
    public ConfigurationException(String message) {
        super(message);
    }
}
