package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Set;

/**
 * What a replica's own simulation may change of its server's entities.
 *
 * @param dictated the components whose values come from the server
 * @param predicted the marker of the entities that the replica simulates all the same
 */
public record Authority(Set<TypeHandle<?>> dictated, ComponentInfo predicted) {
    /** Returns whether a table's entities are the server's alone. */
    public boolean reserves(Table table) {
        return table.realm() == Realm.SIMULATED && table.column(predicted) == null;
    }

    public boolean dictates(ComponentInfo component) {
        return dictated.contains(component.handle());
    }
}
