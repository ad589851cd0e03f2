package dev.covey.ecs.internal.world;

import dev.covey.ecs.Query;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.parameter.BoundQuery;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.runtime.RuntimeQuery;
import dev.covey.ecs.spi.QuerySpec;
import java.util.HashMap;
import java.util.Map;

/** The queries that {@link World#query} hands out. The simulation has its own, which leave out transient entities. */
public final class DirectQueries {
    private final AccessGuard guard;
    private final Mutator mutator;
    private final SystemExecutor executor;
    private final Map<Object, Query<?>> ofSimulation = new HashMap<>();
    private final Map<Object, Query<?>> ofOthers = new HashMap<>();

    public DirectQueries(Mutator mutator, SystemExecutor executor) {
        this.mutator = mutator;
        this.executor = executor;
        guard = mutator.storage().guard();
    }

    @SuppressWarnings("unchecked") // Each query is stored under its own interface.
    public <D> Query<D> of(Class<D> data) {
        Map<Object, Query<?>> known = known();
        Query<D> query = (Query<D>) known.get(data);
        if (query == null) {
            QueryState state = stateOf(BoundQuery.bindingOf(data).spec(), data.getSimpleName());
            query = BoundQuery.create(data, state, mutator, executor, null, true);
            known.put(data, query);
        }
        BoundQuery.of(query).requireReadable();
        return query;
    }

    public RuntimeQuery of(QuerySpec spec) {
        Map<Object, Query<?>> known = known();
        RuntimeQuery query = (RuntimeQuery) known.get(spec);
        if (query == null) {
            query = BoundQuery.create(spec, stateOf(spec, "A built query"), mutator, executor, null, true);
            known.put(spec, query);
        }
        BoundQuery.of(query).requireReadable();
        return query;
    }

    private Map<Object, Query<?>> known() {
        guard.requireOwner();
        return guard.phase().seesTransientEntities() ? ofOthers : ofSimulation;
    }

    private QueryState stateOf(QuerySpec spec, String name) {
        if (spec.watchesChanges()) {
            throw new ConfigurationException(
                    name
                            + " has a change filter, which means \"since this system last ran\". Take the Query as a system's parameter.");
        }
        return new QueryState(mutator.storage(), spec, name, guard.phase());
    }
}
