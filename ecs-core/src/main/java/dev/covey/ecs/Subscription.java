package dev.covey.ecs;

import org.jspecify.annotations.Nullable;

/** A listener's registration. Closing it ends the calls, and closing it again does nothing. */
public final class Subscription implements AutoCloseable {
    private @Nullable Runnable cancel;

    Subscription(Runnable cancel) {
        this.cancel = cancel;
    }

    @Override
    public void close() {
        if (cancel != null) {
            cancel.run();
            cancel = null;
        }
    }
}
