package dev.covey.ecs.internal.relation;

import dev.covey.ecs.internal.storage.ContentVersion;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * For each target slot, a circular list of source slots. Every operation takes constant time. Entries are one more
 * than a slot, so that a new array is empty.
 */
public final class SiblingLists {
    public static final int END = -1;

    private final ContentVersion version = new ContentVersion();
    private int[] first = new int[0];
    private int[] next = new int[0];
    private int[] previous = new int[0];
    private int size;
    private int overwrites;

    public ContentVersion version() {
        return version;
    }

    /** Returns the number of linked sources. */
    public int size() {
        return size;
    }

    /** Returns how often {@link #copyFrom} has changed the lists, so that what is derived from them can tell. */
    int overwrites() {
        return overwrites;
    }

    public int first(int target) {
        return target < first.length ? first[target] - 1 : END;
    }

    public int next(int target, int source) {
        return next[source] == first[target] ? END : next[source] - 1;
    }

    public boolean isLinked(int source) {
        return source < next.length && next[source] != 0;
    }

    /** Links a source before a sibling, or last if that is {@link #END}. */
    public void link(int target, int source, int before) {
        reserve(Math.max(target, source) + 1);
        int head = first[target] - 1;
        int successor = before == END ? head : before;
        int after = head == END ? source : successor;
        int earlier = head == END ? source : previous[after] - 1;
        next[earlier] = source + 1;
        previous[source] = earlier + 1;
        next[source] = after + 1;
        previous[after] = source + 1;
        if (head == before) {
            first[target] = source + 1;
        }
        size++;
        version.invalidate();
    }

    public void unlink(int target, int source) {
        if (!isLinked(source)) {
            return;
        }
        int after = next[source] - 1;
        int earlier = previous[source] - 1;
        next[earlier] = after + 1;
        previous[after] = earlier + 1;
        if (first[target] == source + 1) {
            first[target] = after == source ? 0 : after + 1;
        }
        next[source] = 0;
        previous[source] = 0;
        size--;
        version.invalidate();
    }

    public void copyFrom(SiblingLists source) {
        if (version.get() == source.version.get()) {
            return;
        }
        reserve(source.first.length);
        copy(source.first, first);
        copy(source.next, next);
        copy(source.previous, previous);
        size = source.size;
        overwrites++;
        version.set(source.version.get());
    }

    /** Passes every source, by ascending target and then in list order. */
    public void forEachSource(IntConsumer action) {
        for (int target = 0; target < first.length; target++) {
            for (int source = first(target); source != END; source = next(target, source)) {
                action.accept(source);
            }
        }
    }

    /** Gives back the room of the slots above the highest that is in use. */
    void compact() {
        int slots = first.length;
        while (slots > 0 && first[slots - 1] == 0 && next[slots - 1] == 0) {
            slots--;
        }
        if (capacityFor(slots) < first.length) {
            resize(capacityFor(slots));
        }
    }

    private void reserve(int slots) {
        if (slots > first.length) {
            resize(capacityFor(slots));
        }
    }

    private void resize(int capacity) {
        first = Arrays.copyOf(first, capacity);
        next = Arrays.copyOf(next, capacity);
        previous = Arrays.copyOf(previous, capacity);
    }

    // Powers of two, so that two lists that are copied back and forth settle on one length.
    private static int capacityFor(int slots) {
        return slots == 0 ? 0 : Integer.highestOneBit(slots * 2 - 1);
    }

    private static void copy(int[] from, int[] to) {
        System.arraycopy(from, 0, to, 0, from.length);
        Arrays.fill(to, from.length, to.length, 0);
    }
}
