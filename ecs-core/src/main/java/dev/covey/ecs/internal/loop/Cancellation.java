package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Subscription;
import dev.covey.ecs.internal.storage.AccessGuard;
import org.jspecify.annotations.Nullable;

/** A subscription that ends once, on the app's thread. */
public final class Cancellation implements Subscription {
    private final AccessGuard guard;
    private @Nullable Runnable cancel;

    public Cancellation(AccessGuard guard, Runnable cancel) {
        this.guard = guard;
        this.cancel = cancel;
    }

    @Override
    public void close() {
        if (cancel != null) {
            guard.requireOwner();
            cancel.run();
            cancel = null;
        }
    }
}
