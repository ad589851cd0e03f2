package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Realm;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * The entities that one cursor has yet to see although their stamps are behind it: it passed them while they were disabled, or a
 * restore brought them back. An entity goes from hidden to waiting when it is enabled, is due during the watcher's next run, and is
 * then forgotten.
 */
public final class DeferredChanges {
    private final LongHashSet hidden = new LongHashSet();
    private final LongHashSet waiting = new LongHashSet();
    private final LongHashSet due = new LongHashSet();

    DeferredChanges() {}

    public void hide(long entity) {
        hidden.add(entity);
    }

    public void add(long entity) {
        waiting.add(entity);
    }

    /** Notes that an entity is about to lose {@code Disabled}, if only by its despawn. */
    public void enable(long entity) {
        if (!hidden.isEmpty() && hidden.remove(entity)) {
            waiting.add(entity);
        }
    }

    /** Starts a run of the watcher, which sees the waiting entities unless they are dead or out of its sight again. */
    public void beginRun(Storage storage, @Nullable ComponentInfo hiddenBy) {
        if (!waiting.isEmpty()) {
            waiting.forEachLong(entity -> {
                if (storage.isAlive(entity)) {
                    (hiddenBy != null && storage.has(entity, hiddenBy) ? hidden : due).add(entity);
                }
            });
            empty(waiting);
        }
    }

    public boolean anyDue() {
        return !due.isEmpty();
    }

    public boolean isDue(long entity) {
        return due.contains(entity);
    }

    /** Says that entities may have been enabled with no word of it. */
    public void recheckAll() {
        waiting.addAll(hidden);
        empty(hidden);
    }

    /** Returns the live, simulated ones in ascending order. */
    public long[] entities(Storage storage) {
        if (hidden.isEmpty() && waiting.isEmpty() && due.isEmpty()) {
            return new long[0];
        }
        LongStream.Builder all = LongStream.builder();
        Stream.of(hidden, waiting, due).forEach(set -> set.forEachLong(all));
        return all.build()
                .filter(entity -> Realm.SIMULATED.holds(entity) && storage.isAlive(entity))
                .sorted()
                .distinct()
                .toArray();
    }

    void forEach(LongConsumer action) {
        hidden.forEachLong(action);
        waiting.forEachLong(action);
        due.forEachLong(action);
    }

    public void reset(long[] entities) {
        empty(hidden);
        empty(waiting);
        empty(due);
        Arrays.stream(entities).forEach(waiting::add);
    }

    void endRun() {
        empty(due);
    }

    // A set that was once large would otherwise cost that much every time.
    private static void empty(LongHashSet set) {
        if (!set.isEmpty()) {
            set.clear();
            set.compact();
        }
    }
}
