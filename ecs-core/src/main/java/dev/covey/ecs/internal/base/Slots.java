package dev.covey.ecs.internal.base;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.platform.Intrinsics;
import java.util.Arrays;

/** The state of a slot allocator: a generation and an occupied flag per index, and the free indices in order. */
public final class Slots {
    public static final int MAX_SLOTS = 1 << 28;

    /** Set in the state of an occupied slot, above its generation. */
    public static final int OCCUPIED = 1 << 16;

    /** The state of a slot that has used up its generations and is never handed out again. */
    public static final int RETIRED = 1 << 17;

    private static final int ERA_SHIFT = 18;
    private static final int WITHOUT_ERA = (1 << ERA_SHIFT) - 1;

    private final boolean retires;

    // Kept in the spare bits of each occupant's state, to tell apart two that got one key on different timelines.
    private int era;
    private boolean fifo;
    private boolean listsFree = true;
    // Zero past the index space, so that a lookup needs no check but the array's own.
    private int[] states;
    private int indexSpace;
    private int size;

    // A ring whose length is a power of two. It holds the next keys, so that reusing a slot waits for no cache miss.
    private long[] free = new long[8];
    private int freeHead;
    private int freeCount;

    public Slots(boolean fifo, boolean retires, int capacity) {
        this.fifo = fifo;
        this.retires = retires;
        this.states = new int[capacity];
    }

    /** Builds retiring slots from states and a free list that the caller has checked against each other. */
    public static Slots of(boolean fifo, int[] states, int occupied, int[] freeIndices) {
        Slots slots = new Slots(fifo, true, 0);
        slots.states = states;
        slots.indexSpace = states.length;
        slots.size = occupied;
        for (int index : freeIndices) {
            slots.appendFree(slots.key(index));
        }
        return slots;
    }

    public long alloc() {
        long key = freeCount == 0 ? takeFresh() : takeFree();
        states[Keys.index(key)] = Keys.generation(key) | OCCUPIED | era;
        size++;
        return key;
    }

    /** Does {@link #alloc} for each place in a range, and adds {@code base} to each key. */
    public void allocAll(long[] keys, int from, int to, long base) {
        reserve(to - from);
        int next = from;
        while (next < to && freeCount > 0) {
            keys[next++] = base + alloc();
        }
        int fresh = to - next;
        Arrays.fill(states, indexSpace, indexSpace + fresh, OCCUPIED | era);
        for (int i = 0; i < fresh; i++) {
            keys[next + i] = base + Keys.pack(indexSpace + i, 0);
        }
        indexSpace += fresh;
        size += fresh;
    }

    /** Leaves the choice of keys to another allocator, whose choices come through {@link #occupy}. */
    public void stopListingFree() {
        listsFree = false;
    }

    /** Undoes {@link #stopListingFree}. The caller has {@linkplain #offer offered} every vacant slot. */
    public void resumeListingFree() {
        listsFree = true;
    }

    /** Lists a key whose slot is vacant and unlisted. Unless the oldest go first, it is the next to be given out. */
    public void offer(long key) {
        appendFree(key);
    }

    /** Occupies a vacant slot under a given key. */
    public void occupy(long key) {
        int index = Keys.index(key);
        if (index >= indexSpace) {
            reserve(index + 1 - indexSpace);
            indexSpace = index + 1;
        }
        states[index] = Keys.generation(key) | OCCUPIED | era;
        size++;
    }

    /** Makes sure that the next {@code count} allocations succeed. */
    public void reserve(int count) {
        long needed = (long) indexSpace + count - freeCount;
        if (needed > MAX_SLOTS) {
            throw new LimitException("Too many entities: slots=" + needed + " limit=" + MAX_SLOTS + ".");
        }
        if (needed > states.length) {
            states = Arrays.copyOf(states, Math.min(MAX_SLOTS, Growth.capacity(states.length, (int) needed)));
        }
    }

    /** Makes later occupants differ, for {@link #nextDifference}, from any earlier one with the same key. */
    public void beginEra(boolean presentOccupantsToo) {
        era += 1 << ERA_SHIFT;
        if (presentOccupantsToo) {
            for (int index = 0; index < indexSpace; index++) {
                int ifOccupied = (states[index] << Integer.numberOfLeadingZeros(OCCUPIED)) >> (Integer.SIZE - 1);
                states[index] = (states[index] & WITHOUT_ERA) | (era & ifOccupied);
            }
        }
    }

    /** Vacates the slot of a live key. */
    public void release(long key) {
        int index = Keys.index(key);
        int generation = (Keys.generation(key) + 1) & Keys.MAX_GENERATION;
        boolean retired = generation == 0 && retires;
        states[index] = retired ? RETIRED : generation;
        size--;
        if (!retired && listsFree) {
            appendFree(Keys.pack(index, generation));
        }
    }

    public void clear() {
        freeHead = 0;
        freeCount = 0;
        for (int index = 0; index < indexSpace; index++) {
            if (isOccupied(index)) {
                release(key(index));
            } else if (states[index] != RETIRED) {
                appendFree(key(index));
            }
        }
    }

    public boolean isLive(long key) {
        return state(Keys.index(key)) == (Keys.generation(key) | OCCUPIED);
    }

    public boolean isOccupied(int index) {
        return (state(index) & OCCUPIED) != 0;
    }

    /** Returns the key of the slot's present or next occupant. */
    public long key(int index) {
        return Keys.pack(index, states[index] & Keys.MAX_GENERATION);
    }

    /** Returns the keys of all occupants, by index. */
    public long[] occupants() {
        long[] keys = new long[size];
        if (size == indexSpace) {
            for (int index = 0; index < keys.length; index++) {
                keys[index] = key(index);
            }
            return keys;
        }
        for (int index = 0, found = 0; found < keys.length; index++) {
            keys[found] = key(index);
            found += (states[index] & OCCUPIED) / OCCUPIED;
        }
        return keys;
    }

    /** Returns the first index from {@code from} on whose state may differ in {@code other}, or -1. */
    public int nextDifference(Slots other, int from) {
        int common = Math.min(indexSpace, other.indexSpace);
        if (from < common) {
            int offset = Intrinsics.mismatch(states, from, common, other.states, from, common);
            if (offset >= 0) {
                return from + offset;
            }
        }
        int next = Math.max(from, common);
        return next < Math.max(indexSpace, other.indexSpace) ? next : -1;
    }

    public void copyFrom(Slots source) {
        if (states.length < source.indexSpace) {
            states = new int[Growth.capacity(states.length, source.indexSpace)];
        }
        System.arraycopy(source.states, 0, states, 0, source.indexSpace);
        Arrays.fill(states, source.indexSpace, Math.max(source.indexSpace, indexSpace), 0);
        if (free.length < source.freeCount) {
            free = new long[source.free.length];
        }
        source.copyFreeTo(free);
        freeHead = 0;
        freeCount = source.freeCount;
        indexSpace = source.indexSpace;
        size = source.size;
        fifo = source.fifo;
        // The copy of a replica's slots is an allocator like any other, so that a save of it loads.
        for (int index = 0; !source.listsFree && index < indexSpace; index++) {
            if (!isOccupied(index) && states[index] != RETIRED) {
                appendFree(key(index));
            }
        }
    }

    /** Gives up spare room. A free slot still takes 12 bytes, as its generation and its turn are state. */
    public void compact() {
        states = Arrays.copyOf(states, indexSpace);
        resizeFree(Math.max(8, Integer.highestOneBit(Math.max(1, freeCount) * 2 - 1)));
    }

    public int size() {
        return size;
    }

    public int indexSpace() {
        return indexSpace;
    }

    public int capacity() {
        return states.length;
    }

    public int freeCount() {
        return freeCount;
    }

    /** Returns a free index, counting from the one that was freed first. */
    public int freeIndex(int position) {
        return Keys.index(freeKey(position));
    }

    public boolean isFifo() {
        return fifo;
    }

    public void fifo(boolean fifo) {
        this.fifo = fifo;
    }

    private int state(int index) {
        return index >= 0 && index < states.length ? states[index] & WITHOUT_ERA : 0;
    }

    private long freeKey(int position) {
        return free[(freeHead + position) & (free.length - 1)];
    }

    private long takeFresh() {
        if (indexSpace == states.length) {
            reserve(1);
        }
        return Keys.pack(indexSpace++, 0);
    }

    private long takeFree() {
        freeCount--;
        if (!fifo) {
            return freeKey(freeCount);
        }
        long key = free[freeHead];
        freeHead = (freeHead + 1) & (free.length - 1);
        return key;
    }

    private void appendFree(long key) {
        if (freeCount == free.length) {
            resizeFree(free.length * 2);
        }
        free[(freeHead + freeCount++) & (free.length - 1)] = key;
    }

    private void resizeFree(int length) {
        long[] resized = new long[length];
        copyFreeTo(resized);
        free = resized;
        freeHead = 0;
    }

    private void copyFreeTo(long[] target) {
        int beforeWrap = Math.min(freeCount, free.length - freeHead);
        System.arraycopy(free, freeHead, target, 0, beforeWrap);
        System.arraycopy(free, 0, target, beforeWrap, freeCount - beforeWrap);
    }
}
