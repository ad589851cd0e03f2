package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.ValueType;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entries in one node of an {@link EntryTree}, sorted by a number, then by an object if the tree has those, and then by id. Numbers
 * and ids alternate in one array. So a search or a loop misses the cache once, and moving entries gives the collector no work.
 */
abstract class SortedEntries extends AbstractList<Entity> {
    private static final Object[] NO_OBJECTS = {};

    final @Nullable ValueType objectType;
    int count;

    private long[] words;
    private @Nullable Object[] objects;

    SortedEntries(@Nullable ValueType objectType, int capacity) {
        this.objectType = objectType;
        words = new long[2 * capacity];
        objects = objectType == null ? NO_OBJECTS : new Object[capacity];
    }

    final int capacity() {
        return words.length / 2;
    }

    final long idAt(int place) {
        return words[2 * place + 1];
    }

    /** Returns how many entries are not above this one. */
    final int countUpTo(long number, @Nullable Object object, long id) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            long there = words[2 * middle];
            if (there < number || (there == number && breakTie(middle, object, id) <= 0)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    final void put(int place, long number, @Nullable Object object, long id) {
        words[2 * place] = number;
        words[2 * place + 1] = id;
        if (objectType != null) {
            objects[place] = object;
        }
    }

    final void copy(SortedEntries source, int from, int to, int length) {
        System.arraycopy(source.words, 2 * from, words, 2 * to, 2 * length);
        if (objectType != null) {
            System.arraycopy(source.objects, from, objects, to, length);
        }
    }

    final void reserve(int capacity) {
        if (capacity > capacity()) {
            words = Arrays.copyOf(words, 2 * capacity);
            objects = objectType == null ? NO_OBJECTS : Arrays.copyOf(objects, capacity);
        }
    }

    final void truncate(int newCount) {
        if (objectType != null) {
            Arrays.fill(objects, newCount, count, null);
        }
        count = newCount;
    }

    private int breakTie(int place, @Nullable Object object, long id) {
        int order = objectType == null
                ? 0
                : objectType.compare(Objects.requireNonNull(objects[place]), Objects.requireNonNull(object));
        return order != 0 ? order : Long.compare(idAt(place), id);
    }
}
