package dev.covey.ecs.internal.world;

import dev.covey.ecs.Query;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.parameter.BoundQuery;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.spi.QuerySpec;
import java.util.HashMap;
import java.util.Map;

/** The queries that {@link World#query} hands out. The simulation has its own, which leave out transient entities. */
public final class DirectQueries {
    private final AccessGuard guard;
    private final Mutator mutator;
    private final SystemExecutor executor;
    private final Map<Class<?>, Query<?>> ofSimulation = new HashMap<>();
    private final Map<Class<?>, Query<?>> ofOthers = new HashMap<>();

    public DirectQueries(Mutator mutator, SystemExecutor executor) {
        this.mutator = mutator;
        this.executor = executor;
        guard = mutator.storage().guard();
    }

    @SuppressWarnings("unchecked") // Each query is stored under its own interface.
    public <D> Query<D> of(Class<D> data) {
        guard.requireOwner();
        Map<Class<?>, Query<?>> known = guard.phase().seesTransientEntities() ? ofOthers : ofSimulation;
        Query<D> query = (Query<D>) known.get(data);
        if (query == null) {
            query = create(data, guard.phase());
            known.put(data, query);
        }
        BoundQuery.of(query).requireReadable();
        return query;
    }

    private <D> Query<D> create(Class<D> data, Phase phase) {
        QuerySpec spec = BoundQuery.bindingOf(data).spec();
        if (spec.watchesChanges()) {
            throw new ConfigurationException(
                    data.getSimpleName()
                            + " has a change filter, which means \"since this system last ran\". Take the Query as a system's parameter.");
        }
        QueryState state = new QueryState(mutator.storage(), spec, data.getName(), phase);
        return BoundQuery.create(data, state, mutator, executor, null, true);
    }
}
