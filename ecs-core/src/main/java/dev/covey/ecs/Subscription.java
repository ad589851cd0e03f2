package dev.covey.ecs;

/** A listener's registration. Closing it ends the calls, and closing it again does nothing. */
public interface Subscription extends AutoCloseable {
    /** Ends the calls. */
    @Override
    void close();
}
