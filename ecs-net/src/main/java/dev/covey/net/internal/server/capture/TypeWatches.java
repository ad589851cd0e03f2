package dev.covey.net.internal.server.capture;

import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.protocol.MachineStates;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A watch for each type that the server watches. Those of the replicated types come first, and have their ids. */
final class TypeWatches {
    private final PluginAccess access;
    private final Schema schema;
    private final List<TypeWatch> watches = new ArrayList<>();
    private final Map<TypeWatch, TypeWatch.RowAction> readers = new LinkedHashMap<>();

    TypeWatches(PluginAccess access, Schema schema, StatesWatch machines) {
        this.access = access;
        this.schema = schema;
        for (StateType type : schema.states()) {
            boolean isStates = type.type().javaClass() == MachineStates.class;
            watches.add(new TypeWatch(
                    type.id(), isStates ? machines : access.watch(type.handle()), Records.resourceKey(type)));
        }
    }

    /** Returns the watch of a replicated type. */
    TypeWatch of(StateType type) {
        return watches.get(type.id());
    }

    /** Returns the watch of a replicated component, or adds one for another component. */
    TypeWatch watch(TypeHandle<?> type) {
        StateType replicated = schema.state(type);
        if (replicated != null) {
            return of(replicated);
        }
        TypeWatch added = new TypeWatch(watches.size(), access.watch(type), Entity.NONE.toBits());
        watches.add(added);
        return added;
    }

    /** Does what {@link #watch(TypeHandle)} does, and gives a reader each row that arrives or changes. */
    TypeWatch watch(TypeHandle<?> type, TypeWatch.RowAction reader) {
        TypeWatch typeWatch = watch(type);
        readers.put(typeWatch, reader);
        return typeWatch;
    }

    /** Touches each entity that has gained or lost a type, and runs the readers. */
    void update(CapturedEntities entities) {
        // All departures come first, so that a slot's former occupant is done with before the next arrives.
        for (TypeWatch typeWatch : watches) {
            typeWatch.departures(key -> entities.touch(key).watches.clear(typeWatch.id));
        }
        for (TypeWatch typeWatch : watches) {
            TypeWatch.RowAction reader = readers.get(typeWatch);
            typeWatch.arrivals((key, block, row) -> {
                entities.touch(key).watches.set(typeWatch.id);
                if (reader != null) {
                    reader.accept(key, block, row);
                }
            });
        }
        readers.forEach(TypeWatch::changes);
    }

    /** Ends the revision. Only what happens from now on counts as a change. */
    void pass() {
        watches.forEach(typeWatch -> typeWatch.watch().markSeen());
    }
}
