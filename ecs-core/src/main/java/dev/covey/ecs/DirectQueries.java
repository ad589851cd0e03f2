package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.spi.QuerySpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The queries that {@link World#query} hands out. The simulation has its own, which leave out transient entities. */
final class DirectQueries {
    private final Engine engine;
    private final Map<Class<?>, Query<?>> ofSimulation = new HashMap<>();
    private final Map<Class<?>, Query<?>> ofOthers = new HashMap<>();

    DirectQueries(Engine engine) {
        this.engine = engine;
    }

    @SuppressWarnings("unchecked") // Each query is stored under its own interface.
    <D> Query<D> of(Class<D> data) {
        engine.guard.requireOwner();
        Map<Class<?>, Query<?>> known = engine.guard.phase().seesTransientEntities() ? ofOthers : ofSimulation;
        Query<D> query = (Query<D>) known.get(data);
        if (query == null) {
            query = create(data, engine.guard.phase());
            known.put(data, query);
        }
        query.requireReadable();
        return query;
    }

    private <D> Query<D> create(Class<D> data, Phase phase) {
        QuerySpec spec = QueryContext.bindingOf(data).spec();
        if (spec.filters().stream().flatMap(List::stream).anyMatch(DirectQueries::isChangeFilter)) {
            throw new ConfigurationException(
                    data.getSimpleName()
                            + " has a change filter, which means \"since this system last ran\". Take the Query as a system's parameter.");
        }
        QueryState state = new QueryState(engine.storage, spec, data.getName(), phase);
        return QueryContext.newQuery(data, state, engine.machine, null, true);
    }

    private static boolean isChangeFilter(QuerySpec.Test test) {
        return test.check() == QuerySpec.Check.ADDED || test.check() == QuerySpec.Check.CHANGED;
    }
}
