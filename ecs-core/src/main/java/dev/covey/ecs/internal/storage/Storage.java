package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.spi.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All of a world's data, and the moves that keep its parts in step: after each method, every live entity's place in the
 * directory is the row that holds it. It checks nothing and runs no hooks, which is the business of its callers.
 */
public final class Storage {
    private final AccessGuard guard = new AccessGuard();
    private final Epoch epoch = new Epoch();
    private final Components components = new Components(guard);
    private final Tables tables = new Tables();
    private final Directory simulated = new Directory(Realm.SIMULATED);
    private final Directory transients = new Directory(Realm.TRANSIENT);
    private final Directory locals = new Directory(Realm.LOCAL);
    private final List<Runnable> compactors = new ArrayList<>();
    private final List<DeferredChanges> deferredChanges = new ArrayList<>();
    private final Cells cells = new Cells(guard);
    private @Nullable Authority authority;

    public AccessGuard guard() {
        return guard;
    }

    public Epoch epoch() {
        return epoch;
    }

    public Components components() {
        return components;
    }

    public Tables tables() {
        return tables;
    }

    public Cells cells() {
        return cells;
    }

    /** Returns those of every watcher that disabled entities are hidden from. */
    public List<DeferredChanges> deferredChanges() {
        return deferredChanges;
    }

    public Directory directory(Realm realm) {
        if (realm == Realm.SIMULATED) {
            return simulated;
        }
        return realm == Realm.LOCAL ? locals : transients;
    }

    /** Returns what a replica's simulation may change, or null if this world is no replica. */
    public @Nullable Authority authority() {
        return authority;
    }

    /** Returns whether the simulation has to leave a table's entities to the server. */
    public boolean isReserved(Table table) {
        return authority != null && authority.reserves(table);
    }

    public void authority(Authority ofReplica) {
        authority = ofReplica;
        simulated.slots().stopListingFree();
    }

    /** Returns the realm of new entities that are not transient. */
    public Realm spawnRealm() {
        return authority == null ? Realm.SIMULATED : Realm.LOCAL;
    }

    /** Returns the number of entities that the simulation sees. */
    public int simulatedCount() {
        return simulated.slots().size() + locals.slots().size();
    }

    /** Returns where an entity is, or {@link Location#NOWHERE} if it is dead. */
    public long locate(long entity) {
        // The indices of other realms are far beyond any array, so one range check also tells the realm.
        int index = Keys.index(entity);
        return simulated.covers(index) ? simulated.locate(entity, index) : locateInAnyRealm(entity);
    }

    public boolean isAlive(long entity) {
        return locate(entity) != Location.NOWHERE;
    }

    /** Does what {@link #locate} does for an id that a game has given, to which a pair's hidden entity is dead. */
    public long locateEntity(long entity) {
        long location = locate(entity);
        return location == Location.NOWHERE || tableAt(location).holdsPairs() ? Location.NOWHERE : location;
    }

    /** Returns whether an id is alive, and no pair's. */
    public boolean isEntity(long entity) {
        return isAlive(entity) && !isPair(entity);
    }

    public void requireEntity(long entity, String action) {
        if (!isEntity(entity)) {
            throw new DeadEntityException(
                    "Cannot " + action + " entity " + Keys.text(entity) + ": it is dead. Check isAlive first.");
        }
    }

    public Table tableAt(long location) {
        return tables.get(Location.table(location));
    }

    public boolean has(long entity, ComponentInfo component) {
        if (component.isSparse()) {
            return component.sparseSet(Realm.of(entity)).find(entity) >= 0;
        }
        long location = locate(entity);
        return location != Location.NOWHERE && component.columnIn(Location.table(location)) != null;
    }

    /** Returns a live entity's component, or null if it has none. */
    public @Nullable Object find(long entity, long location, ComponentInfo component) {
        Column<?> column = component.columnIn(Location.table(location));
        return column != null ? column.get(Location.row(location)) : findSparse(entity, component);
    }

    /** Returns the entity in one array of an entity's dense component, or none if it is dead or lacks that. */
    public long reference(long entity, ComponentInfo component, int array) {
        long location = locate(entity);
        ColumnData column =
                location == Location.NOWHERE ? null : tableAt(location).column(component);
        return column == null ? Keys.NONE : ((long[]) column.arrays()[array])[Location.row(location)];
    }

    /** Returns whether an id is that of a live pair. */
    public boolean isPair(long entity) {
        if (!tables.anyOfPairs()) {
            return false;
        }
        long location = locate(entity);
        return location != Location.NOWHERE && tableAt(location).holdsPairs();
    }

    /** Returns a component that the entity is known to have. */
    public Object get(long entity, ComponentInfo component) {
        return Objects.requireNonNull(find(entity, locate(entity), component));
    }

    /** Returns a live entity's components, sorted by name. */
    public List<ComponentInfo> componentsOf(long entity) {
        return Stream.concat(
                        Stream.of(tableAt(locate(entity)).components()),
                        Stream.of(components.sparse()).filter(component -> has(entity, component)))
                .sorted(ComponentInfo.BY_NAME)
                .toList();
    }

    /** Gives the table's next row, for which there is room, a new entity. */
    public long spawn(Table table) {
        Directory directory = directory(table.realm());
        long entity = directory.alloc();
        directory.place(entity, table, table.append(entity));
        epoch.advance();
        return entity;
    }

    /** Does {@link #spawn} many times. */
    public void spawnAll(Table table, int count) {
        Directory directory = directory(table.realm());
        int first = table.extend(count);
        directory.allocAll(table.entities(), first, table.size());
        directory.placeFrom(table, first);
        epoch.advance();
    }

    /** Creates an entity with no components under the id that a server gave it. */
    public void spawnAt(long entity) {
        int index = Keys.index(entity);
        if (index < 0 || index >= Slots.MAX_SLOTS || simulated.slots().isOccupied(index)) {
            throw new InvalidDataException(
                    "Cannot spawn entity " + Keys.text(entity) + ": its slot is taken, or is not one of a server's.");
        }
        Table table = tables.bare(Realm.SIMULATED);
        table.reserve(1);
        simulated.occupy(entity);
        simulated.place(entity, table, table.append(entity));
        epoch.advance();
    }

    /** Brings back, with no components, an entity that a replica spawned by itself and whose slot is vacant and unlisted. */
    public void respawnLocal(long entity) {
        Table table = tables.bare(Realm.LOCAL);
        table.reserve(1);
        locals.occupy(entity);
        locals.place(entity, table, table.append(entity));
        epoch.advance();
    }

    /** Moves an entity, and returns its new row. The caller sets the columns that it gains. */
    public int move(long entity, int row, TableMove move) {
        epoch.advance();
        return move.moveRow(entity, row, directory(move.target().realm()));
    }

    /** Does {@link #move} for all of a table's entities in order, and returns the new row of the first. */
    public int moveAll(TableMove move) {
        Table source = move.source();
        Table target = move.target();
        int first = target.extend(source.size());
        move.copyAll(first);
        source.clear();
        directory(target.realm()).placeFrom(target, first);
        epoch.advance();
        return first;
    }

    /** Adds or replaces a sparse component, and returns false if the entity is dead. */
    public boolean putSparse(long entity, ComponentInfo component, Object value) {
        // The slots are half the size of the locations, so they miss the cache less.
        SparseSet set;
        if (simulated.slots().isLive(entity)) {
            set = component.sparseSet(Realm.SIMULATED);
        } else if (isAlive(entity)) {
            set = component.sparseSet(Realm.of(entity));
        } else {
            return false;
        }
        if (set.put(entity, value)) {
            epoch.advance();
        }
        return true;
    }

    /** Takes a component off an entity, and returns false if it is dead or has none. */
    public boolean remove(long entity, ComponentInfo component) {
        return component.isSparse() ? removeSparse(entity, component) : removeFromTable(entity, component);
    }

    public void despawn(long entity, long location) {
        Table table = tableAt(location);
        removeAllSparse(entity);
        Directory directory = directory(table.realm());
        int row = Location.row(location);
        directory.place(table.swapRemove(row), table, row);
        directory.free(entity);
        epoch.advance();
    }

    public void makeReactive(ComponentInfo component) {
        component.makeReactive();
        tables.all().forEach(Table::refreshReactive);
    }

    /** Adds something outside the storage that keeps spare memory, and gives it up in {@link #compact}. */
    public void onCompact(Runnable release) {
        compactors.add(release);
    }

    /** Gives up all memory that the present contents do not need. */
    public void compact() {
        tables.all().forEach(Table::compact);
        for (Realm realm : Realm.values()) {
            directory(realm).compact();
            for (ComponentInfo component : components.sparse()) {
                component.sparseSet(realm).compact();
            }
        }
        compactors.forEach(Runnable::run);
    }

    /** Takes out every value that has a discard hook, and runs the hooks. */
    public void discardAll() {
        for (ComponentInfo component : components.sparse()) {
            for (Realm realm : Realm.values()) {
                SparseSet set = component.sparseSet(realm);
                while (component.hasDiscardHook() && set.dense().size() > 0) {
                    int last = set.dense().size() - 1;
                    Object value = set.data().column().get(last);
                    set.remove(set.dense().entities()[last], last);
                    component.discard(value);
                }
            }
        }
        epoch.advance();
        List.copyOf(cells.all()).stream().filter(Store::hasDiscardHook).forEach(Cell::remove);
        guard.discards().run();
    }

    /** Closes the books on all writes so far, so that the next one is noticed. */
    public void settle() {
        guard.loans().reclaim();
        components.all().forEach(Store::settle);
        cells.all().forEach(Store::settle);
    }

    void removeAllSparse(long entity) {
        for (ComponentInfo component : components.sparse()) {
            removeSparse(entity, component);
        }
    }

    private long locateInAnyRealm(long entity) {
        int slot = Realm.slot(entity);
        Realm realm = Realm.of(entity);
        return realm.holds(entity) && directory(realm).covers(slot)
                ? directory(realm).locate(entity, slot)
                : Location.NOWHERE;
    }

    private static @Nullable Object findSparse(long entity, ComponentInfo component) {
        if (!component.isSparse()) {
            return null;
        }
        SparseSet set = component.sparseSet(Realm.of(entity));
        int row = set.rowOf(entity);
        return row < 0 ? null : set.data().column().get(row);
    }

    private boolean removeSparse(long entity, ComponentInfo component) {
        SparseSet set = component.sparseSet(Realm.of(entity));
        int row = set.find(entity);
        if (row < 0) {
            return false;
        }
        set.remove(entity, row);
        epoch.advance();
        return true;
    }

    private boolean removeFromTable(long entity, ComponentInfo component) {
        long location = locate(entity);
        if (location == Location.NOWHERE || component.columnIn(Location.table(location)) == null) {
            return false;
        }
        move(entity, Location.row(location), tables.without(tableAt(location), component));
        return true;
    }
}
