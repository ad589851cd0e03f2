package dev.covey.ecs.platform;

import java.util.function.Supplier;

/** A named log: the {@code System.Logger} of that name on a JVM, and {@code java.util.logging}'s elsewhere. */
public interface Log {
    /** Returns the log of a name, such as {@code dev.covey.net}. */
    static Log named(String name) {
        return Platform.isJvm() ? JvmLog.named(name) : new PortableLog(name);
    }

    /** Notes a detail, which is hidden by default. */
    void debug(Supplier<String> message);

    /** Notes a detail, with its cause. */
    void debug(Supplier<String> message, Throwable cause);

    /** Notes something that needs no action. */
    void info(Supplier<String> message);

    /** Notes something that went wrong. */
    void warning(String message);

    /** Notes something that went wrong, with its cause. */
    void warning(String message, Throwable cause);
}
