package dev.covey.ecs.platform;

import java.util.ResourceBundle;
import java.util.function.Supplier;

/** The JVM's half of {@link Log}. The JDK looks past a {@code System.Logger}'s frames for a line's source, so this is one. */
final class JvmLog implements Log, System.Logger {
    private final System.Logger target;

    private JvmLog(System.Logger target) {
        this.target = target;
    }

    static Log named(String name) {
        return new JvmLog(System.getLogger(name));
    }

    @Override
    public void debug(Supplier<String> message) {
        target.log(Level.DEBUG, message);
    }

    @Override
    public void debug(Supplier<String> message, Throwable cause) {
        target.log(Level.DEBUG, message, cause);
    }

    @Override
    public void info(Supplier<String> message) {
        target.log(Level.INFO, message);
    }

    @Override
    public void warning(String message) {
        target.log(Level.WARNING, message);
    }

    @Override
    public void warning(String message, Throwable cause) {
        target.log(Level.WARNING, message, cause);
    }

    @Override
    public String getName() {
        return target.getName();
    }

    @Override
    public boolean isLoggable(Level level) {
        return target.isLoggable(level);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable cause) {
        target.log(level, bundle, message, cause);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String format, Object... arguments) {
        target.log(level, bundle, format, arguments);
    }
}
