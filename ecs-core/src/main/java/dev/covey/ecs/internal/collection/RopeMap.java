package dev.covey.ecs.internal.collection;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An unmodifiable map in ropes. A set is the {@link #keySet} of one, whose values mean nothing. */
public abstract sealed class RopeMap extends AbstractMap<Object, Object> permits HashedRopeMap, SortedRopeMap {
    /** The value of each key in a set. */
    public static final Object PRESENT = true;

    RopeMap() {}

    /** Returns the map behind a value, if that is one of these or its keys. */
    public static @Nullable RopeMap behind(Object mapOrSet) {
        if (mapOrSet instanceof KeySet keys) {
            return keys.map;
        }
        return mapOrSet instanceof RopeMap map ? map : null;
    }

    /** Returns a copy in which a key has this value. A key that was there keeps its place. */
    public abstract RopeMap with(Object key, Object value);

    /** Returns a copy that lacks a key, or this map if it does. */
    public abstract RopeMap without(Object key);

    @Override
    public abstract int size();

    @Override
    public abstract @Nullable Object get(@Nullable Object key);

    @Override
    public final boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Object> keySet() {
        return new KeySet(this);
    }

    @Override
    public final Set<Entry<Object, Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<Object, Object>> iterator() {
                return mapped(entries(), entry -> entry);
            }

            @Override
            public int size() {
                return RopeMap.this.size();
            }
        };
    }

    abstract Iterator<? extends Entry<Object, Object>> entries();

    private static <F, T> Iterator<T> mapped(Iterator<? extends F> from, Function<F, T> convert) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return from.hasNext();
            }

            @Override
            public T next() {
                return convert.apply(from.next());
            }
        };
    }

    /** A map's keys. */
    static class KeySet extends AbstractSet<Object> {
        private final RopeMap map;

        KeySet(RopeMap map) {
            this.map = map;
        }

        @Override
        public Iterator<Object> iterator() {
            return RopeMap.<Entry<Object, Object>, Object>mapped(map.entries(), Entry::getKey);
        }

        // A set's own spliterator has no order, which would let a stream's findFirst take any element.
        @Override
        public Spliterator<Object> spliterator() {
            return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
        }

        @Override
        public boolean contains(@Nullable Object key) {
            return map.containsKey(key);
        }

        @Override
        public int size() {
            return map.size();
        }
    }
}
