package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Cleanup;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Transient values that the world has dropped, waiting until the change that dropped them is complete. */
public final class Discards {
    private final AccessGuard guard;

    // A system on a worker can replace a resource, but the hook must run on the app's thread.
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private boolean any;

    Discards(AccessGuard guard) {
        this.guard = guard;
    }

    /** Runs every waiting hook even if some throw, and then throws the first of their exceptions. */
    public void run() {
        if (any) {
            any = false;
            String outer = guard.lock("a discard hook");
            try {
                Cleanup.runAll(() -> Stream.iterate(waiting.poll(), Objects::nonNull, ran -> waiting.poll())
                        .iterator());
            } finally {
                guard.unlock(outer);
            }
        }
    }

    void add(Runnable hook) {
        waiting.add(hook);
        any = true;
    }
}
