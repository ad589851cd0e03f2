package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import java.util.Arrays;

/**
 * Allocates one realm's entities and knows where each one is. A slot's {@link Location} includes its occupant's
 * generation, so one read both finds an entity and tells whether it is alive.
 */
public final class Directory {
    private final long base;
    private final Slots slots = new Slots(false, true, 0);
    private final ContentVersion version = new ContentVersion();
    private long[] locations = new long[0];

    Directory(Realm realm) {
        base = realm.entity(0);
    }

    public Slots slots() {
        return slots;
    }

    public ContentVersion version() {
        return version;
    }

    /** Returns the present occupant of a slot. */
    public long entityAt(int slot) {
        return base + slots.key(slot);
    }

    public void reserve(int count) {
        slots.reserve(count);
        fitLocations();
    }

    public void place(long entity, Table table, int row) {
        locations[Realm.slot(entity)] = Location.of(entity, table.id(), row);
    }

    /** Records where a table's entities are, from one row on. */
    public void placeFrom(Table table, int first) {
        long[] entities = table.entities();
        long[] known = locations;
        for (int row = first, id = table.id(), size = table.size(); row < size; row++) {
            known[Realm.slot(entities[row])] = Location.of(entities[row], id, row);
        }
    }

    public void forgetAll() {
        Arrays.fill(locations, Location.NOWHERE);
    }

    public void forget(long entity) {
        locations[Realm.slot(entity)] = Location.NOWHERE;
    }

    long locate(long entity, int slot) {
        return Location.ifOf(entity, locations[slot]);
    }

    boolean covers(int slot) {
        return slot >= 0 && slot < locations.length;
    }

    long alloc() {
        long key = slots.alloc();
        if (Keys.index(key) >= locations.length) {
            fitLocations();
        }
        version.invalidate();
        return base + key;
    }

    /** Fills a range with new entities, for which there is room. */
    void allocAll(long[] entities, int from, int to) {
        slots.allocAll(entities, from, to, base);
        version.invalidate();
    }

    void occupy(long entity) {
        slots.occupy(entity - base);
        fitLocations();
        version.invalidate();
    }

    void free(long entity) {
        slots.release(entity - base);
        forget(entity);
        version.invalidate();
    }

    void compact() {
        slots.compact();
        int used = Math.min(locations.length, slots.indexSpace());
        while (used > 0 && locations[used - 1] == Location.NOWHERE) {
            used--;
        }
        locations = Arrays.copyOf(locations, used);
    }

    private void fitLocations() {
        if (locations.length < slots.capacity()) {
            locations = Arrays.copyOf(locations, slots.capacity());
        }
    }
}
