package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Slots;
import java.util.Arrays;

/** Allocates one realm's entities and knows where each one is. */
public final class Directory {
    private final Realm realm;
    private final Slots slots = new Slots(false, true, 0);
    private final Version version = new Version();
    private long[] locations = new long[0];

    Directory(Realm realm) {
        this.realm = realm;
    }

    public Slots slots() {
        return slots;
    }

    public Version version() {
        return version;
    }

    /** Returns the present occupant of a slot. */
    public long entityAt(int slot) {
        return realm.entity(slots.key(slot));
    }

    public void reserve(int count) {
        slots.reserve(count);
        fitLocations();
    }

    public void place(long entity, Table table, int row) {
        locations[Realm.slot(entity)] = Location.of(entity, table.id(), row);
    }

    /** Records where all of a table's entities are. */
    public void placeAll(Table table) {
        long[] entities = table.entities();
        long[] known = locations;
        for (int row = 0, id = table.id(), size = table.size(); row < size; row++) {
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
        long entity = realm.entity(slots.alloc());
        fitLocations();
        version.invalidate();
        return entity;
    }

    void occupy(long entity) {
        slots.occupy(entity);
        fitLocations();
        version.invalidate();
    }

    void free(long entity) {
        slots.release(Realm.slot(entity));
        forget(entity);
        version.invalidate();
    }

    private void fitLocations() {
        if (locations.length < slots.capacity()) {
            locations = Arrays.copyOf(locations, slots.capacity());
        }
    }
}
