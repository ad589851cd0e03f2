package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.LimitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A world's tables. They are never deleted, so an id stays valid. */
public final class Tables {

    private final Map<Key, Table> byComponents = new HashMap<>();
    private final List<Table> sorted = new ArrayList<>();
    private Table[] byId = new Table[8];
    private int count;

    Tables() {}

    public Table get(int id) {
        return byId[id];
    }

    public int count() {
        return count;
    }

    /** Returns the tables in their defined order. */
    public List<Table> sorted() {
        if (sorted.size() < count) {
            sorted.addAll(Arrays.asList(byId).subList(sorted.size(), count));
            sorted.sort(Table.ORDER);
        }
        return sorted;
    }

    /** Returns the table of entities with these components. Sparse ones and repeats are ignored. */
    public Table of(Realm realm, Stream<ComponentInfo> components) {
        List<ComponentInfo> dense = components
                .filter(component -> !component.isSparse())
                .distinct()
                .sorted(ComponentInfo.BY_NAME)
                .toList();
        return byComponents.computeIfAbsent(new Key(realm, dense), this::create);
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

    private Table create(Key key) {
        if (count == Location.MAX_TABLES) {
            throw new LimitException("Too many different sets of components: limit=" + Location.MAX_TABLES
                    + ". Make the components that vary most @Component(sparse = true).");
        }
        if (count == byId.length) {
            byId = Arrays.copyOf(byId, count * 2);
        }
        byId[count] = new Table(count, key.realm(), key.components().toArray(ComponentInfo[]::new));
        for (ComponentInfo component : key.components()) {
            component.addTable(byId[count]);
        }
        return byId[count++];
    }

    private record Key(Realm realm, List<ComponentInfo> components) {}
}
