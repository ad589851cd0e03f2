package dev.covey.ecs;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.query.Block;
import dev.covey.ecs.internal.query.Match;
import dev.covey.ecs.internal.query.MatchCursor;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.QueryBinding;
import dev.covey.ecs.spi.QueryHost;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The entities that match a {@link QueryData} interface. It stays current as the world changes. Rows come in a defined
 * order: tables by the stable names of their components, then rows. A row may be kept until the next structural change.
 * Only generated code extends this class.
 *
 * @param <D> the interface of a row
 */
public abstract class Query<D> implements Iterable<D> {
    private final Class<?> data;
    private final QueryState state;
    private final Storage storage;
    private final Machine machine;
    private final @Nullable Lane lane;
    private final boolean direct;
    private final List<DataType<Object>> transientTypes;

    /** Creates a query for the library. */
    protected Query(QueryHost host) {
        QueryContext context = (QueryContext) host;
        data = context.data;
        state = context.state;
        storage = state.storage();
        machine = context.machine;
        lane = context.lane;
        direct = context.direct;
        transientTypes = state.mentioned()
                .filter(ComponentInfo::isTransient)
                .map(ComponentInfo::type)
                .toList();
    }

    QueryState state() {
        return state;
    }

    void requireReadable() {
        for (int i = 0; i < transientTypes.size(); i++) {
            storage.guard().requireReadable(transientTypes.get(i));
        }
    }

    // get, getOrNull and iterator must not be final. The JIT notes a receiver's class only at a virtual call, and it
    // needs the class to inline this method and keep the row off the heap.
    /** Returns what makes the rows. */
    protected abstract QueryBinding<D> binding();

    /**
     * Returns an entity's row.
     *
     * @throws DeadEntityException if the entity is dead
     * @throws MissingDataException if it does not match
     */
    public D get(Entity entity) {
        long location = locate(entity);
        Match match = state.openAt(location);
        if (match == null) {
            throw mismatch(entity.toBits());
        }
        return binding().row(match, Location.row(location));
    }

    /** Returns an entity's row, or null if it is dead or does not match. */
    public @Nullable D getOrNull(Entity entity) {
        long location = locate(entity);
        Match match = state.openAt(location);
        return match == null ? null : binding().row(match, Location.row(location));
    }

    /** Returns whether an entity is alive and matches. */
    public final boolean contains(Entity entity) {
        return state.matchAt(locate(entity)) != null;
    }

    /**
     * Returns the only row.
     *
     * @throws MissingDataException unless there is exactly one
     */
    public final D single() {
        int count = count();
        if (count != 1) {
            throw new MissingDataException("Expected one entity to match " + data.getSimpleName() + ", but count="
                    + count + ". Check count() first, or loop over the query.");
        }
        return iterator().next();
    }

    /** Returns the number of rows. */
    public final int count() {
        requireAccess();
        return state.count();
    }

    /** Returns whether there are no rows. */
    public final boolean isEmpty() {
        return count() == 0;
    }

    /** Returns the matching entities as they are now, so that a loop over them may change the world. */
    public final List<Entity> entities() {
        requireAccess();
        return new EntityList(state.entities());
    }

    /** Returns the rows. After a structural change the iterator's next step throws. {@link #forEach} is faster. */
    @Override
    public Iterator<D> iterator() {
        requireAccess();
        return binding().iterator(new MatchCursor(state));
    }

    /** Returns the rows as a sequential stream. */
    public final Stream<D> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** Passes each row to an action, at the speed of a loop over arrays. A direct structural change inside is refused. */
    @Override
    public final void forEach(Consumer<? super D> action) {
        locked(() -> {
            for (Match match : state.matches()) {
                match.forEachRun(0, match.candidates(), (from, to) -> {
                    match.open();
                    binding().forEach(match, from, to, action);
                });
            }
        });
    }

    /** Does what {@link #forEach} does, in a given order. Rows that compare equal keep the query's order. */
    public final void forEachSorted(Comparator<? super D> order, Consumer<? super D> action) {
        locked(() -> stream().sorted(order).forEachOrdered(action));
    }

    /** Passes each unordered pair of different rows once, the earlier row first. Both may be written. */
    public final void forEachPair(BiConsumer<? super D, ? super D> action) {
        locked(() -> {
            List<D> rows = stream().toList();
            for (int first = 0; first < rows.size(); first++) {
                for (int second = first + 1; second < rows.size(); second++) {
                    action.accept(rows.get(first), rows.get(second));
                }
            }
        });
    }

    /**
     * Passes each row to an action, on all threads. The action may write its own row and read anything that no other
     * call writes. Commands, message writers and the world refuse to be used inside it.
     */
    public final void parallelForEach(Consumer<? super D> action) {
        requireAccess();
        List<Block> blocks = Block.of(state);
        inParallel(blocks.size(), block -> blocks.get(block).forEach(binding(), action));
    }

    /**
     * Maps the rows and combines the results, on all threads. The grouping depends on the tables alone, so the result
     * is the same on any number of threads even if {@code combine} is not associative, as adding floats is not.
     */
    public final <R> R reduce(R identity, Function<? super D, ? extends R> map, BinaryOperator<R> combine) {
        requireAccess();
        List<Block> blocks = Block.of(state);
        List<R> partial = new ArrayList<>(Collections.nCopies(blocks.size(), identity));
        inParallel(blocks.size(), block -> {
            // Its own cell, as neighbours in the shared list would fight over one cache line.
            List<R> result = new ArrayList<>(List.of(identity));
            blocks.get(block).forEach(binding(), row -> result.set(0, combine.apply(result.get(0), map.apply(row))));
            partial.set(block, result.get(0));
        });
        return partial.stream().reduce(identity, combine);
    }

    /** Does what {@link #reduce} does for a sum, without boxing. */
    public final double sum(ToDoubleFunction<? super D> term) {
        requireAccess();
        List<Block> blocks = Block.of(state);
        double[] partial = new double[blocks.size()];
        inParallel(blocks.size(), block -> {
            double[] sum = {0};
            blocks.get(block).forEach(binding(), row -> sum[0] += term.applyAsDouble(row));
            partial[block] = sum[0];
        });
        // Not DoubleStream.sum, whose error compensation differs between JDKs.
        return Arrays.stream(partial).reduce(0, Double::sum);
    }

    private long locate(Entity entity) {
        requireAccess();
        return storage.locate(entity.toBits());
    }

    private MissingDataException mismatch(long entity) {
        machine.mutator().locateLive(entity, "get " + data.getSimpleName() + " of");
        return new MissingDataException("Entity " + Keys.text(entity) + " does not match " + data.getSimpleName()
                + ": it has " + storage.componentsOf(entity) + ". Use getOrNull or contains.");
    }

    private void requireAccess() {
        if (direct && !storage.guard().isInParallelLoop()) {
            storage.guard().requireOwner();
        }
    }

    private void locked(Runnable loop) {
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
        machine.mutator().flush();
    }

    private void inParallel(int blocks, IntConsumer task) {
        Runnable job = () -> machine.pool().run(blocks, task, () -> {});
        Runnable guarded = direct ? () -> machine.parallelLoop(job) : job;
        if (lane == null) {
            guarded.run();
        } else {
            lane.paused(guarded);
        }
    }
}
