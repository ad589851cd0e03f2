package dev.covey.ecs.internal.base;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * A map from classes that is read without a lock, and never keeps a mod's class loader alive. Android has no {@code ClassValue}.
 *
 * <p>A class from another loader than Covey's is held weakly, and so is its value. Such a value must therefore be reachable from
 * that loader or from Covey's, as one in a static field is.
 *
 * @param <V> the class of the values
 */
public final class ClassMap<V> {
    private static final int FIRST_CAPACITY = 64;

    // Open addressing, at most half full. A reader that races with a writer may miss the new slot, and then asks the
    // slow way. It never sees half of one, as a slot's fields are final.
    private volatile @Nullable Slot<V>[] slots = newSlots(FIRST_CAPACITY);
    private int used;

    public @Nullable V get(Class<?> type) {
        @Nullable Slot<V>[] table = slots;
        int mask = table.length - 1;
        for (int i = System.identityHashCode(type) & mask; ; i = (i + 1) & mask) {
            Slot<V> slot = table[i];
            if (slot == null) {
                return null;
            } else if (slot.type() == type) {
                return slot.value();
            }
        }
    }

    public synchronized void put(Class<?> type, V value) {
        if (2 * used >= slots.length) {
            rebuild();
        }
        @Nullable Slot<V>[] table = slots;
        int place = placeOf(type, table);
        used += table[place] == null ? 1 : 0;
        table[place] = new Slot<>(type, value);
        slots = table;
    }

    /** Makes room, and drops the classes that have been unloaded. */
    private void rebuild() {
        used = 0;
        for (Slot<V> slot : slots) {
            used += slot != null && slot.type() != null ? 1 : 0;
        }
        @Nullable Slot<V>[] table = newSlots(Math.max(FIRST_CAPACITY, 8 * Integer.highestOneBit(used)));
        for (Slot<V> slot : slots) {
            Class<?> type = slot == null ? null : slot.type();
            if (type != null) {
                table[placeOf(type, table)] = slot;
            }
        }
        slots = table;
    }

    private int placeOf(Class<?> type, @Nullable Slot<V>[] table) {
        int mask = table.length - 1;
        for (int i = System.identityHashCode(type) & mask; ; i = (i + 1) & mask) {
            Slot<V> slot = table[i];
            if (slot == null || slot.type() == type) {
                return i;
            }
        }
    }

    @SuppressWarnings("unchecked") // The array is empty.
    private static <V> @Nullable Slot<V>[] newSlots(int capacity) {
        return (Slot<V>[]) new Slot<?>[capacity];
    }

    /** Holds either the strong pair or the weak one. */
    private static final class Slot<V> {
        private final @Nullable Class<?> type;
        private final @Nullable V value;
        private final @Nullable WeakReference<Class<?>> weakType;
        private final @Nullable WeakReference<V> weakValue;

        Slot(Class<?> type, V value) {
            boolean staysLoaded = type.getClassLoader() == ClassMap.class.getClassLoader();
            this.type = staysLoaded ? type : null;
            this.value = staysLoaded ? value : null;
            weakType = staysLoaded ? null : new WeakReference<>(type);
            weakValue = staysLoaded ? null : new WeakReference<>(value);
        }

        @Nullable
        Class<?> type() {
            return weakType == null ? type : weakType.get();
        }

        @Nullable
        V value() {
            return weakValue == null ? value : weakValue.get();
        }
    }
}
