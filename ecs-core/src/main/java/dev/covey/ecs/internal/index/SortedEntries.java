package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.ValueType;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entries in one node of an {@link EntryTree}, sorted by a number, then by an object if the tree has those, and then by id. They
 * are held in parallel arrays, so that a search or a loop seldom leaves them. Past the last entry the arrays hold no objects.
 */
abstract class SortedEntries extends AbstractList<Entity> {
    private static final Object[] NO_OBJECTS = {};

    final @Nullable ValueType objectType;
    Entity[] entities;
    int count;

    private long[] numbers;
    private @Nullable Object[] objects;

    SortedEntries(@Nullable ValueType objectType, int capacity) {
        this.objectType = objectType;
        entities = new Entity[capacity];
        numbers = new long[capacity];
        objects = objectType == null ? NO_OBJECTS : new Object[capacity];
    }

    /** Returns how many entries are not above this one. */
    final int countUpTo(long number, @Nullable Object object, long id) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (numbers[middle] < number || (numbers[middle] == number && breakTie(middle, object, id) <= 0)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    final void put(int place, long number, @Nullable Object object, Entity entity) {
        numbers[place] = number;
        entities[place] = entity;
        if (objectType != null) {
            objects[place] = object;
        }
    }

    final void copy(SortedEntries source, int from, int to, int length) {
        System.arraycopy(source.numbers, from, numbers, to, length);
        System.arraycopy(source.entities, from, entities, to, length);
        if (objectType != null) {
            System.arraycopy(source.objects, from, objects, to, length);
        }
    }

    final void reserve(int capacity) {
        if (capacity > entities.length) {
            numbers = Arrays.copyOf(numbers, capacity);
            entities = Arrays.copyOf(entities, capacity);
            objects = objectType == null ? NO_OBJECTS : Arrays.copyOf(objects, capacity);
        }
    }

    final void truncate(int newCount) {
        Arrays.fill(entities, newCount, count, null);
        if (objectType != null) {
            Arrays.fill(objects, newCount, count, null);
        }
        count = newCount;
    }

    private int breakTie(int place, @Nullable Object object, long id) {
        int order = objectType == null
                ? 0
                : objectType.compare(Objects.requireNonNull(objects[place]), Objects.requireNonNull(object));
        return order != 0 ? order : Long.compare(entities[place].toBits(), id);
    }
}
