package dev.covey.ecs.spi;

import org.jspecify.annotations.Nullable;

/**
 * A resource with a codec that reports its own writes, as a tile grid does. The world then need not hash it to find out whether it
 * has changed, and refuses a forbidden write before it happens.
 */
public abstract class TrackedResource {
    @Nullable
    Runnable report;

    /** Creates an object that no world holds yet. */
    protected TrackedResource() {}

    /** Call before every change. It throws if the change is forbidden. */
    protected final void beforeWrite() {
        if (report != null) {
            report.run();
        }
    }
}
