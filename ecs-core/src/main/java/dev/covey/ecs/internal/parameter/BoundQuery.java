package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Query;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.query.Block;
import dev.covey.ecs.internal.query.MatchCursor;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.query.TableMatch;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.runtime.RuntimeQuery;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.QueryBinding;
import dev.covey.ecs.spi.QueryHost;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.RowCursor;
import dev.covey.ecs.spi.TableRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A query as one user holds it. A <i>direct</i> user can also change the world, so its loops lock the world's structure and its
 * thread is checked. Any other is a system whose access the scheduler has already made safe.
 */
public final class BoundQuery extends QueryHost {
    private final String name;
    private final QueryState state;
    private final Storage storage;
    private final Mutator mutator;
    private final SystemExecutor executor;
    private final @Nullable Lane lane;
    private final boolean direct;
    private final List<DataType<Object>> transientTypes;

    private BoundQuery(
            String name,
            QueryState state,
            Mutator mutator,
            SystemExecutor executor,
            @Nullable Lane lane,
            boolean direct) {
        this.name = name;
        this.state = state;
        storage = state.storage();
        this.mutator = mutator;
        this.executor = executor;
        this.lane = lane;
        this.direct = direct;
        transientTypes = state.mentioned().stream()
                .filter(ComponentInfo::isTransient)
                .map(ComponentInfo::type)
                .toList();
        if (direct) {
            executor.keepCurrentInParallelLoops(state);
        }
    }

    public static <D> Query<D> create(
            Class<D> data,
            QueryState state,
            Mutator mutator,
            SystemExecutor executor,
            @Nullable Lane lane,
            boolean direct) {
        return (Query<D>)
                bindingOf(data).newQuery(new BoundQuery(data.getSimpleName(), state, mutator, executor, lane, direct));
    }

    public static RuntimeQuery create(
            QuerySpec spec,
            QueryState state,
            Mutator mutator,
            SystemExecutor executor,
            @Nullable Lane lane,
            boolean direct) {
        String name = "the query of "
                + spec.terms().stream().map(QuerySpec.Term::component).toList();
        return new RuntimeQuery(new BoundQuery(name, state, mutator, executor, lane, direct), spec);
    }

    public static BoundQuery of(Query<?> query) {
        return (BoundQuery) query.host();
    }

    @SuppressWarnings("unchecked") // The generated class registers its own interface's binding.
    public static <D> QueryBinding<D> bindingOf(Class<D> data) {
        if (Generated.bindingOf(data) instanceof QueryBinding<?> binding) {
            return (QueryBinding<D>) binding;
        }
        throw new InvalidDataException(data.getSimpleName()
                + " is not query data. Declare an interface with @QueryData whose methods return the components.");
    }

    public QueryState state() {
        return state;
    }

    public void requireReadable() {
        for (int i = 0; i < transientTypes.size(); i++) {
            storage.guard().requireReadable(transientTypes.get(i));
        }
    }

    @Override
    public <D> void forEach(QueryBinding<D> binding, Consumer<? super D> action) {
        locked(() -> {
            for (TableMatch match : state.matchesForLoop()) {
                match.forEachRun(0, match.candidates(), (from, to) -> {
                    match.openForLoop();
                    binding.forEach(match, from, to, action);
                });
            }
        });
    }

    @Override
    public <D> void parallelForEach(QueryBinding<D> binding, Consumer<? super D> action) {
        requireAccess();
        List<Block> blocks = Block.of(state);
        inParallel(blocks.size(), block -> blocks.get(block).forEach(binding, action));
    }

    @Override
    public <D, R> R reduce(
            QueryBinding<D> binding, R identity, Function<? super D, ? extends R> map, BinaryOperator<R> combine) {
        requireAccess();
        List<Block> blocks = Block.of(state);
        List<R> partial = new ArrayList<>(Collections.nCopies(blocks.size(), identity));
        inParallel(blocks.size(), block -> {
            // Its own cell, as neighbours in the shared list would fight over one cache line.
            List<R> result = new ArrayList<>(List.of(identity));
            blocks.get(block).forEach(binding, row -> result.set(0, combine.apply(result.get(0), map.apply(row))));
            partial.set(block, result.get(0));
        });
        return partial.stream().reduce(identity, combine);
    }

    @Override
    public <D> double sum(QueryBinding<D> binding, ToDoubleFunction<? super D> term) {
        requireAccess();
        List<Block> blocks = Block.of(state);
        double[] partial = new double[blocks.size()];
        inParallel(blocks.size(), block -> {
            double[] sum = {0};
            blocks.get(block).forEach(binding, row -> sum[0] += term.applyAsDouble(row));
            partial[block] = sum[0];
        });
        // Not DoubleStream.sum, whose error compensation differs between JDKs.
        return Arrays.stream(partial).reduce(0, Double::sum);
    }

    @Override
    public void locked(Runnable loop) {
        requireAccess();
        if (!direct || storage.guard().isInParallelLoop()) {
            loop.run();
            return;
        }
        String outer = storage.guard().lock("forEach");
        try {
            loop.run();
        } finally {
            storage.guard().unlock(outer);
        }
        mutator.flush();
    }

    @Override
    public int count() {
        requireAccess();
        return state.count();
    }

    @Override
    public List<Entity> entities() {
        requireAccess();
        return new EntityList(state.entities());
    }

    @Override
    public long locate(Entity entity) {
        requireAccess();
        return storage.locate(entity.toBits());
    }

    @Override
    public boolean contains(Entity entity) {
        return state.matchAt(locate(entity)) != null;
    }

    @Override
    public @Nullable TableRows openAt(long location) {
        return state.openAt(location);
    }

    @Override
    public int rowAt(long location) {
        return Location.row(location);
    }

    @Override
    public RowCursor cursor() {
        requireAccess();
        return new MatchCursor(state);
    }

    @Override
    public RuntimeException mismatch(Entity entity) {
        if (!storage.isEntity(entity.toBits())) {
            return new DeadEntityException(
                    "Cannot get " + name + " of entity " + entity + ": it is dead. Use getOrNull or contains.");
        }
        String changes = state.watchesChanges()
                ? " The query has a change filter, which lookups obey too: to reach any entity, add a query without one."
                : "";
        return new MissingDataException("Entity " + entity + " does not match " + name + ": it has "
                + storage.componentsOf(entity.toBits()) + ". Use getOrNull or contains." + changes);
    }

    @Override
    public String name() {
        return name;
    }

    private void requireAccess() {
        if (direct && !storage.guard().isInParallelLoop()) {
            storage.guard().requireOwner();
        }
    }

    private void inParallel(int blocks, IntConsumer task) {
        Runnable job = () -> executor.pool().run(blocks, task, () -> {});
        Runnable guarded = direct ? () -> executor.parallelLoop(job) : job;
        if (lane == null) {
            guarded.run();
        } else {
            lane.paused(guarded);
        }
    }
}
