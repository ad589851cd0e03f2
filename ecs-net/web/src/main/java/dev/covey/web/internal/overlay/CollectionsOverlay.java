package dev.covey.web.internal.overlay;

import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/** What {@code Collections} lacks. */
final class CollectionsOverlay {
    private CollectionsOverlay() {}

    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return new TreeMap<>();
    }

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return new TreeMap<>();
    }
}
