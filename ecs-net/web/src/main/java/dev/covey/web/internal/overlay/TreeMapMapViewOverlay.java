package dev.covey.web.internal.overlay;

import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Searches in a range of a {@code TreeMap} or its reverse, all of which TeaVM answers with null. */
final class TreeMapMapViewOverlay<K, V> {
    TreeMap<K, V> owner = new TreeMap<>();
    boolean reverse;

    public Map.@Nullable Entry<K, V> lowerEntry(K key) {
        return nearest(key, false, false);
    }

    public Map.@Nullable Entry<K, V> floorEntry(K key) {
        return nearest(key, false, true);
    }

    public Map.@Nullable Entry<K, V> ceilingEntry(K key) {
        return nearest(key, true, true);
    }

    public Map.@Nullable Entry<K, V> higherEntry(K key) {
        return nearest(key, true, false);
    }

    public @Nullable K lowerKey(K key) {
        return keyOf(lowerEntry(key));
    }

    public @Nullable K floorKey(K key) {
        return keyOf(floorEntry(key));
    }

    public @Nullable K ceilingKey(K key) {
        return keyOf(ceilingEntry(key));
    }

    public @Nullable K higherKey(K key) {
        return keyOf(higherEntry(key));
    }

    /** Looks forward or back in this view's order. */
    private Map.@Nullable Entry<K, V> nearest(K key, boolean forward, boolean inclusive) {
        NavigableMap<K, V> beyond =
                forward == reverse ? owner.headMap(key, inclusive).descendingMap() : owner.tailMap(key, inclusive);
        Map.Entry<K, V> found = firstOf(beyond.entrySet());
        if (found == null || keyInRange(found.getKey())) {
            return found;
        }
        // The search has either passed the range, or not yet reached it.
        Map.Entry<K, V> edge = firstOf(forward ? entrySet() : descendingMap().entrySet());
        return edge != null && beyond.containsKey(edge.getKey()) ? edge : null;
    }

    private Map.@Nullable Entry<K, V> firstOf(Set<Map.Entry<K, V>> entries) {
        Iterator<Map.Entry<K, V>> remaining = entries.iterator();
        return remaining.hasNext() ? remaining.next() : null;
    }

    private @Nullable K keyOf(Map.@Nullable Entry<K, V> entry) {
        return entry == null ? null : entry.getKey();
    }

    native boolean keyInRange(K key);

    native Set<Map.Entry<K, V>> entrySet();

    native NavigableMap<K, V> descendingMap();
}
