package dev.covey.ecs.platform;

import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The half of {@link Log} that runs everywhere. Android sends its lines to Logcat. */
final class PortableLog implements Log {
    private final Logger target;

    PortableLog(String name) {
        target = Logger.getLogger(name);
    }

    @Override
    public void debug(Supplier<String> message) {
        log(Level.FINE, message);
    }

    @Override
    public void debug(Supplier<String> message, Throwable cause) {
        if (target.isLoggable(Level.FINE)) {
            target.log(Level.FINE, message.get(), cause);
        }
    }

    @Override
    public void info(Supplier<String> message) {
        log(Level.INFO, message);
    }

    @Override
    public void warning(String message) {
        target.log(Level.WARNING, message);
    }

    @Override
    public void warning(String message, Throwable cause) {
        target.log(Level.WARNING, message, cause);
    }

    private void log(Level level, Supplier<String> message) {
        if (target.isLoggable(level)) {
            target.log(level, message.get());
        }
    }
}
