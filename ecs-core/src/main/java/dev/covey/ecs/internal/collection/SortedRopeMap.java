package dev.covey.ecs.internal.collection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and lists keys by their own {@code compareTo}. A part of it, such as a {@link #headMap}, is a range of the same rope. */
@SuppressWarnings("JdkObsolete") // It stands for fields that are declared as SortedMap and SortedSet.
public final class SortedRopeMap extends RopeMap implements SortedMap<Object, Object> {
    private final Rope<Entry<Object, Object>> rope;
    private final int from;
    private final int to;

    private SortedRopeMap(Rope<Entry<Object, Object>> rope) {
        this(rope, 0, rope.size());
    }

    private SortedRopeMap(Rope<Entry<Object, Object>> rope, int from, int to) {
        this.rope = rope;
        this.from = from;
        this.to = to;
    }

    public static SortedRopeMap of(Map<?, ?> map) {
        List<Entry<Object, Object>> entries = new ArrayList<>(map.size());
        new TreeMap<Object, Object>(map).forEach((key, value) -> entries.add(Map.entry(key, value)));
        return new SortedRopeMap(Rope.of(entries));
    }

    public static SortedRopeMap ofKeys(Collection<?> keys) {
        Map<Object, Object> map = new TreeMap<>();
        keys.forEach(key -> map.put(key, PRESENT));
        return of(map);
    }

    // Only whole maps are stored, and so only they are edited.
    @Override
    public RopeMap with(Object key, Object value) {
        int place = placeOf(key);
        return new SortedRopeMap(
                isAt(place, key)
                        ? rope.replaced(place, Map.entry(rope.get(place).getKey(), value))
                        : rope.inserted(place, Map.entry(key, value)));
    }

    @Override
    public RopeMap without(Object key) {
        int place = placeOf(key);
        return isAt(place, key) ? new SortedRopeMap(rope.removed(place)) : this;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        int place = placeOf(Objects.requireNonNull(key, "key"));
        return isAt(place, key) ? rope.get(place).getValue() : null;
    }

    @Override
    public int size() {
        return to - from;
    }

    @Override
    public @Nullable Comparator<Object> comparator() {
        return null;
    }

    @Override
    public SortedRopeMap subMap(Object fromKey, Object toKey) {
        if (compare(fromKey, toKey) > 0) {
            throw new IllegalArgumentException("fromKey=" + fromKey + " is after toKey=" + toKey);
        }
        return new SortedRopeMap(rope, placeOf(fromKey), placeOf(toKey));
    }

    @Override
    public SortedRopeMap headMap(Object toKey) {
        return new SortedRopeMap(rope, from, placeOf(toKey));
    }

    @Override
    public SortedRopeMap tailMap(Object fromKey) {
        return new SortedRopeMap(rope, placeOf(fromKey), to);
    }

    @Override
    public Object firstKey() {
        return keyAt(from);
    }

    @Override
    public Object lastKey() {
        return keyAt(to - 1);
    }

    @Override
    public SortedSet<Object> keySet() {
        return new SortedKeys();
    }

    @Override
    Iterator<? extends Entry<Object, Object>> entries() {
        return size() == rope.size()
                ? rope.iterator()
                : IntStream.range(from, to).mapToObj(rope::get).iterator();
    }

    private Object keyAt(int index) {
        if (isEmpty()) {
            throw new NoSuchElementException();
        }
        return rope.get(index).getKey();
    }

    private int placeOf(Object key) {
        return Math.max(from, Math.min(to, rope.firstWhere(entry -> compare(entry.getKey(), key) >= 0)));
    }

    private boolean isAt(int place, Object key) {
        return place < to && compare(rope.get(place).getKey(), key) == 0;
    }

    @SuppressWarnings("unchecked") // The processor refuses keys that are not comparable.
    private static int compare(Object one, Object other) {
        return ((Comparable<Object>) one).compareTo(other);
    }

    private final class SortedKeys extends KeySet implements SortedSet<Object> {
        SortedKeys() {
            super(SortedRopeMap.this);
        }

        @Override
        public @Nullable Comparator<Object> comparator() {
            return null;
        }

        @Override
        public SortedSet<Object> subSet(Object fromElement, Object toElement) {
            return subMap(fromElement, toElement).keySet();
        }

        @Override
        public SortedSet<Object> headSet(Object toElement) {
            return headMap(toElement).keySet();
        }

        @Override
        public SortedSet<Object> tailSet(Object fromElement) {
            return tailMap(fromElement).keySet();
        }

        @Override
        public Object first() {
            return firstKey();
        }

        @Override
        public Object last() {
            return lastKey();
        }
    }
}
