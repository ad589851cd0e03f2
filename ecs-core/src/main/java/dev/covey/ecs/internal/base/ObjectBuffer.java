package dev.covey.ecs.internal.base;

import java.util.Arrays;

/**
 * A list that is filled and emptied over and over, as by each tick's commands. Storing a new object in an old array costs G1 a
 * memory fence, so the array is replaced now and then, before it can grow old.
 */
public final class ObjectBuffer {
    private static final int INITIAL_CAPACITY = 16;
    private static final int USES_PER_ARRAY = 64;

    private Object[] array = new Object[INITIAL_CAPACITY];
    private int size;
    private int uses;

    /** Returns the objects, in an array that adding or clearing may replace. */
    public Object[] array() {
        return array;
    }

    public int size() {
        return size;
    }

    public void add(Object value) {
        if (size == array.length) {
            grow();
        }
        array[size++] = value;
    }

    /** Takes back the latest objects. */
    public void truncate(int length) {
        Arrays.fill(array, length, size, null);
        size = length;
    }

    public void clear() {
        // A use that hardly fills the array has too few fences to be worth a new one.
        if (size > INITIAL_CAPACITY && size > array.length / 4 && ++uses == USES_PER_ARRAY) {
            uses = 0;
            size = 0;
            array = new Object[array.length];
        } else {
            truncate(0);
        }
    }

    /** Empties it, and gives the memory back. */
    public void compact() {
        array = new Object[INITIAL_CAPACITY];
        size = 0;
    }

    private void grow() {
        array = Arrays.copyOf(array, array.length * 2);
    }
}
