package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's tables. They are never deleted, so an id stays valid. One that stays empty is set aside until it gets a row again, and
 * costs nothing meanwhile. Every table that has rows is <i>active</i>.
 */
public final class Tables {

    // A table that empties and fills in turn is not worth setting aside.
    private static final int STEPS_PER_SWEEP = 16;

    private final Map<List<Object>, Table> byComponents = new HashMap<>();
    private final List<Table> active = new ArrayList<>();
    private final List<Table> sorted = new ArrayList<>();
    private final List<Table> ofPairs = new ArrayList<>();
    private final @Nullable Table[] bareByRealm = new Table[Realm.values().length];
    private Table[] byId = new Table[8];
    private int count;
    private boolean anyOfPairs;
    private int sweeps;
    private int stepsSinceSweep;

    Tables() {}

    public Table get(int id) {
        return byId[id];
    }

    public int count() {
        return count;
    }

    /** Returns the active tables in their defined order. */
    public List<Table> sorted() {
        if (sorted.size() < active.size()) {
            sorted.addAll(active.subList(sorted.size(), active.size()));
            sorted.sort(Table.ORDER);
        }
        return sorted;
    }

    /** Returns the active tables in no defined order. While {@link #sweeps} stays the same, it only grows at its end. */
    public List<Table> active() {
        return active;
    }

    /** Returns the tables that hold pairs, in no defined order. */
    public List<Table> ofPairs() {
        return ofPairs;
    }

    /** Says whether {@link #ofPairs} has any, in one load: every change by id asks. */
    boolean anyOfPairs() {
        return anyOfPairs;
    }

    /** Returns how often tables have been set aside. */
    public int sweeps() {
        return sweeps;
    }

    /** Counts a tick or frame, and now and then sets aside the tables that were empty last time too. */
    public void endStep() {
        if (++stepsSinceSweep == STEPS_PER_SWEEP) {
            stepsSinceSweep = 0;
            sweep();
        }
    }

    List<Table> all() {
        return Arrays.asList(byId).subList(0, count);
    }

    void activate(Table table) {
        active.add(table);
    }

    private void sweep() {
        boolean any = false;
        for (int i = 0; i < active.size(); i++) {
            any |= active.get(i).deactivateIfUnused();
        }
        if (any) {
            sorted().removeIf(table -> !table.isActive());
            active.removeIf(table -> !table.isActive());
            sweeps++;
        }
    }

    /** Returns the table of entities with these components. Sparse ones and repeats are ignored. */
    public Table of(Realm realm, Stream<ComponentInfo> components) {
        return of(realm, components.toList());
    }

    /** Does the same for a collection. */
    public Table of(Realm realm, Collection<ComponentInfo> components) {
        Set<ComponentInfo> dense = new TreeSet<>(ComponentInfo.BY_NAME);
        for (ComponentInfo component : components) {
            if (!component.isSparse()) {
                dense.add(component);
            }
        }
        // A list and not a record as the key, since the first call of a record's hashCode takes tens of milliseconds.
        List<Object> key = List.of(realm, List.copyOf(dense));
        Table table = byComponents.get(key);
        if (table == null) {
            table = create(realm, dense.toArray(new ComponentInfo[0]));
            byComponents.put(key, table);
        }
        return table;
    }

    /** Returns the table of entities with no components, which each entity that a replica is sent passes through. */
    Table bare(Realm realm) {
        Table table = bareByRealm[realm.ordinal()];
        if (table == null) {
            table = of(realm, List.of());
            bareByRealm[realm.ordinal()] = table;
        }
        return table;
    }

    /** Returns where losing a component takes the entities of a table that has it. */
    public TableMove without(Table table, ComponentInfo component) {
        TableMove known = table.removal(component);
        return known != null ? known : addRemoval(table, component);
    }

    private TableMove addRemoval(Table table, ComponentInfo component) {
        Table target = of(table.realm(), Stream.of(table.components()).filter(kept -> kept != component));
        TableMove move = new TableMove(table, target);
        table.removal(component, move);
        return move;
    }

    private Table create(Realm realm, ComponentInfo[] components) {
        if (count == Location.MAX_TABLES) {
            throw new LimitException("Too many different sets of components: limit=" + Location.MAX_TABLES
                    + ". Make the components that vary most @Component(sparse = true).");
        }
        if (count == byId.length) {
            byId = Arrays.copyOf(byId, count * 2);
        }
        byId[count] = new Table(this, count, realm, components);
        for (ComponentInfo component : components) {
            component.addTable(byId[count]);
        }
        if (byId[count].holdsPairs()) {
            ofPairs.add(byId[count]);
            anyOfPairs = true;
        }
        return byId[count++];
    }
}
