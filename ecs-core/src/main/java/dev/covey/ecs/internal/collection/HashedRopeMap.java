package dev.covey.ecs.internal.collection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds keys by {@code equals}, exactly as the hash map that a load makes of it does, and lists them in a given order or in that of
 * their arrival. Each entry is in two ropes: one in the order of listing, and one in the order of hashes.
 */
public final class HashedRopeMap extends RopeMap {
    private final Comparator<Item> order;
    private final Rope<Item> listed;
    private final Rope<Item> byHash;

    private HashedRopeMap(Comparator<Item> order, Rope<Item> listed, Rope<Item> byHash) {
        this.order = order;
        this.listed = listed;
        this.byHash = byHash;
    }

    /** Copies a map. With no order for the keys they stay as they come, and new ones go last. */
    public static HashedRopeMap of(Map<?, ?> map, @Nullable Comparator<Object> keyOrder) {
        List<Item> items = new ArrayList<>(map.size());
        map.forEach((key, value) -> items.add(new Item(key, value, items.size())));
        Comparator<Item> order = keyOrder == null
                ? Comparator.comparingLong(item -> item.arrival)
                : Comparator.comparing(Item::getKey, keyOrder);
        items.sort(order);
        Rope<Item> listed = Rope.of(items);
        items.sort(Comparator.comparingInt(item -> item.hash));
        return new HashedRopeMap(order, listed, Rope.of(items));
    }

    @Override
    public RopeMap with(Object key, Object value) {
        int found = find(key);
        if (found >= 0) {
            Item old = byHash.get(found);
            Item item = new Item(old.getKey(), value, old.arrival);
            return new HashedRopeMap(order, listed.replaced(placeOf(old), item), byHash.replaced(found, item));
        }
        Item item = new Item(key, value, isEmpty() ? 0 : listed.get(size() - 1).arrival + 1);
        int place = placeOf(item);
        if (place < size() && order.compare(listed.get(place), item) == 0) {
            // Keys of a class without equals, which would be one key once saved.
            return with(listed.get(place).getKey(), value);
        }
        return new HashedRopeMap(order, listed.inserted(place, item), byHash.inserted(-found - 1, item));
    }

    @Override
    public RopeMap without(Object key) {
        int found = find(key);
        return found < 0
                ? this
                : new HashedRopeMap(order, listed.removed(placeOf(byHash.get(found))), byHash.removed(found));
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        int found = key == null ? -1 : find(key);
        return found < 0 ? null : byHash.get(found).getValue();
    }

    @Override
    public int size() {
        return listed.size();
    }

    @Override
    Iterator<? extends Entry<Object, Object>> entries() {
        return listed.iterator();
    }

    /** Returns a key's index among the hashes, or -1 less the index where it would go. */
    private int find(Object key) {
        int hash = key.hashCode();
        int index = byHash.firstWhere(item -> item.hash >= hash);
        for (; index < size() && byHash.get(index).hash == hash; index++) {
            if (key.equals(byHash.get(index).getKey())) {
                return index;
            }
        }
        return -index - 1;
    }

    private int placeOf(Item item) {
        return listed.firstWhere(other -> order.compare(other, item) >= 0);
    }

    @SuppressWarnings("serial") // It is never serialised.
    private static final class Item extends SimpleImmutableEntry<Object, Object> {
        final int hash;
        final long arrival;

        Item(Object key, Object value, long arrival) {
            super(key, value);
            hash = key.hashCode();
            this.arrival = arrival;
        }
    }
}
