package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.storage.Directory;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.agrona.collections.LongArrayList;

/**
 * Takes over the free list of a replica's own entities. A slot that has changed hands is <i>held</i>, and not reused, until no
 * rewind can undo that. So an entity that comes back finds its slot vacant, and a re-run can be given the ids of the first run.
 */
final class LocalIds {
    private final Directory directory;
    private final Slots slots;

    // By slot, the tick before or in which it last changed.
    private final Map<Integer, Long> held = new TreeMap<>();

    // Each slot's key, complemented while it is vacant, and the free list, as of the last look.
    private long[] keys = new long[0];
    private final LongArrayList listed = new LongArrayList();
    private long version;

    LocalIds(Directory directory) {
        this.directory = directory;
        slots = directory.slots();
        slots.stopListingFree();
        for (int position = 0; position < slots.freeCount(); position++) {
            listed.addLong(slots.key(slots.freeIndex(position)));
        }
        look(0);
        held.clear();
    }

    /** Holds the slots that have changed, and returns the entities that were spawned since the last look, in order. */
    long[] look(long tick) {
        if (version == directory.version().get()) {
            return new long[0];
        }
        LongArrayList spawned = new LongArrayList();
        while (listed.size() > slots.freeCount()) {
            spawned.addLong(Realm.LOCAL.entity(listed.popLong()));
        }
        int known = keys.length;
        keys = known == slots.indexSpace() ? keys : Arrays.copyOf(keys, slots.indexSpace());
        for (int slot = 0; slot < keys.length; slot++) {
            long key = slots.isOccupied(slot) ? slots.key(slot) : ~slots.key(slot);
            if (slot >= known) {
                spawned.addLong(Realm.LOCAL.entity(Keys.pack(slot, 0)));
            }
            if (slot >= known || key != keys[slot]) {
                keys[slot] = key;
                held.merge(slot, tick, Math::max);
            }
        }
        version = directory.version().get();
        return spawned.toLongArray();
    }

    /** Runs a tick whose spawns get these ids first, as far as they are free, and returns what {@link #look} does. */
    long[] spawnAgain(long[] entities, long tick, Runnable step) {
        int others = listed.size();
        for (int i = entities.length - 1; i >= 0; i--) {
            int slot = Realm.slot(entities[i]);
            if (held.containsKey(slot) && !slots.isOccupied(slot)) {
                offer(entities[i] - Realm.LOCAL.entity(0));
            }
        }
        step.run();
        long[] spawned = look(tick);
        while (listed.size() > others) {
            listed.popLong();
            slots.release(slots.alloc());
        }
        return spawned;
    }

    /** Lets the slots be reused that last changed in a tick up to this one. Call it after a {@link #look}. */
    void releaseUpTo(long tick) {
        held.entrySet().removeIf(slot -> {
            long key = slots.key(slot.getKey());
            // A vacant slot at generation 0 has used them all up.
            if (slot.getValue() <= tick && !slots.isOccupied(slot.getKey()) && Keys.generation(key) > 0) {
                offer(key);
            }
            return slot.getValue() <= tick;
        });
    }

    /** Gives the free list back. */
    void close() {
        look(0);
        releaseUpTo(Long.MAX_VALUE);
        slots.resumeListingFree();
    }

    private void offer(long key) {
        slots.offer(key);
        listed.addLong(key);
    }
}
