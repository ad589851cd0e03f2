package dev.covey.ecs.slot;

import dev.covey.ecs.internal.base.Keys;

/**
 * A handle to one occupant of a slot. Keys are ordered as their encodings are.
 *
 * @param index the slot, as an unsigned number
 * @param generation how often the slot was vacated before, from 0 to 65,535
 */
public record SlotKey(int index, int generation) implements Comparable<SlotKey> {
    /** Refuses a generation that does not fit 16 bits. */
    public SlotKey {
        if (generation < 0 || generation > Keys.MAX_GENERATION) {
            throw new IllegalArgumentException("generation=" + generation + " is outside 0.." + Keys.MAX_GENERATION);
        }
    }

    /** Unpacks a key, ignoring bits 48 to 63. */
    public static SlotKey decode(long key) {
        return new SlotKey(Keys.index(key), Keys.generation(key));
    }

    /** Packs this key as {@code index * 65536 + generation}. */
    public long encode() {
        return Keys.pack(index, generation);
    }

    /** Returns the key with this index and generation 0, which names the slot whoever occupies it. */
    public SlotKey ungenerational() {
        return new SlotKey(index, 0);
    }

    /** Returns whether both keys name the same occupant, and not only the same slot. */
    public boolean sameOccupant(SlotKey other) {
        return equals(other);
    }

    @Override
    public int compareTo(SlotKey other) {
        return Long.compare(encode(), other.encode());
    }

    /** Returns {@code index:generation}. */
    @Override
    public String toString() {
        return Integer.toUnsignedString(index) + ":" + generation;
    }
}
