package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Transient values that the world is about to drop, held until it has done so. */
record Discards(List<Runnable> calls) {
    static final Discards NONE = new Discards(List.of());

    /** Adds a value, unless there is none or it stays as its own replacement. */
    Discards and(Store store, @Nullable Object value, @Nullable Object replacement) {
        if (value == null || value == replacement) {
            return this;
        }
        List<Runnable> more = new ArrayList<>(calls);
        more.add(() -> store.discard(value));
        return new Discards(more);
    }

    void run() {
        for (int i = 0; i < calls.size(); i++) {
            calls.get(i).run();
        }
    }
}
