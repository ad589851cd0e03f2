package dev.covey.ecs;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.QueryBinding;
import dev.covey.ecs.spi.QueryHost;
import org.jspecify.annotations.Nullable;

/** What a {@link Query} is made from. It reaches the constructor by way of the generated subclass. */
final class QueryContext extends QueryHost {
    final Class<?> data;
    final QueryState state;
    final Machine machine;
    final @Nullable Lane lane;
    final boolean direct;

    private QueryContext(Class<?> data, QueryState state, Machine machine, @Nullable Lane lane, boolean direct) {
        this.data = data;
        this.state = state;
        this.machine = machine;
        this.lane = lane;
        this.direct = direct;
    }

    /**
     * Creates a query.
     *
     * @param direct whether its user can also change the world directly
     */
    static <D> Query<D> newQuery(
            Class<D> data, QueryState state, Machine machine, @Nullable Lane lane, boolean direct) {
        if (direct) {
            machine.keepCurrentInParallelLoops(state);
        }
        return (Query<D>) bindingOf(data).newQuery(new QueryContext(data, state, machine, lane, direct));
    }

    @SuppressWarnings("unchecked") // The generated class registers its own interface's binding.
    static <D> QueryBinding<D> bindingOf(Class<D> data) {
        if (Generated.bindingOf(data) instanceof QueryBinding<?> binding) {
            return (QueryBinding<D>) binding;
        }
        throw new InvalidDataException(data.getSimpleName()
                + " is not query data. Declare an interface with @QueryData whose methods return the components.");
    }
}
