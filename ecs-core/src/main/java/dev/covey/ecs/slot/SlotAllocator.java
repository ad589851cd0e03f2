package dev.covey.ecs.slot;

import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.internal.base.Slots;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Hands out {@link SlotKey}s and recognises stale ones. A slot's generation wraps after 65,536 reuses. It holds up to
 * 268,435,456 slots and is not thread-safe. The calls on encoded keys allocate nothing.
 */
public final class SlotAllocator implements Iterable<SlotKey> {
    private final Slots slots;

    /** Creates an empty allocator that reuses the slot freed last. */
    public SlotAllocator() {
        this(ReusePolicy.LIFO);
    }

    /** Creates an empty allocator. */
    public SlotAllocator(ReusePolicy policy) {
        this(policy, 0);
    }

    /** Creates an empty allocator with room for {@code capacity} slots before it has to grow. */
    public SlotAllocator(ReusePolicy policy, int capacity) {
        Ranges.within("capacity", capacity, 0, Slots.MAX_SLOTS);
        slots = new Slots(Objects.requireNonNull(policy, "policy") == ReusePolicy.FIFO, false, capacity);
    }

    /** Occupies a free slot, or a new one if none is free. */
    public SlotKey alloc() {
        return SlotKey.decode(slots.alloc());
    }

    /** Does what {@link #alloc} does, and returns the key encoded. */
    public long allocEncoded() {
        return slots.alloc();
    }

    /** Vacates the key's slot, and returns false if the key was not live. */
    public boolean free(SlotKey key) {
        return free(key.encode());
    }

    /** Vacates an encoded key's slot, and returns false if the key was not live. */
    public boolean free(long key) {
        if (!slots.isLive(key)) {
            return false;
        }
        slots.release(key);
        return true;
    }

    /** Returns whether the key names its slot's present occupant. */
    public boolean isLive(SlotKey key) {
        return slots.isLive(key.encode());
    }

    /** Returns whether an encoded key names its slot's present occupant. */
    public boolean isLive(long key) {
        return slots.isLive(key);
    }

    /** Returns whether the slot exists and has an occupant. */
    public boolean isOccupied(int index) {
        return slots.isOccupied(index);
    }

    /** Returns the key of the slot's occupant, if it has one. */
    public Optional<SlotKey> key(int index) {
        return isOccupied(index) ? Optional.of(SlotKey.decode(slots.key(index))) : Optional.empty();
    }

    /** Returns the number of occupied slots. */
    public int size() {
        return slots.size();
    }

    /** Returns the number of slots, occupied or not. Every index is below it. */
    public int indexSpace() {
        return slots.indexSpace();
    }

    /** Vacates every slot. Earlier keys stay dead, and the free list becomes every index, ascending. */
    public void clear() {
        slots.clear();
    }

    /** Returns the live keys by ascending index. */
    @Override
    public Iterator<SlotKey> iterator() {
        return IntStream.range(0, slots.indexSpace())
                .filter(slots::isOccupied)
                .mapToObj(index -> SlotKey.decode(slots.key(index)))
                .iterator();
    }
}
