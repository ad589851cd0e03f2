package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Links;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Reads a link type's index as one phase sees it. It changes nothing, so any number of threads may use it at once. */
public final class IndexedLinks<L> implements Links<L> {
    private final Storage storage;
    private final PairIndex index;
    private final boolean seesTransient;
    private final Runnable accessCheck;

    public IndexedLinks(Storage storage, PairIndex index, boolean seesTransient, Runnable accessCheck) {
        this.storage = storage;
        this.index = index;
        this.seesTransient = seesTransient;
        this.accessCheck = accessCheck;
    }

    @Override
    public boolean has(Entity source, Entity target) {
        return pair(source, target) != Keys.NONE;
    }

    @Override
    public Optional<L> find(Entity source, Entity target) {
        long pair = pair(source, target);
        return pair == Keys.NONE ? Optional.empty() : Optional.of(value(source.toBits(), pair));
    }

    @Override
    public List<L> from(Entity source) {
        accessCheck.run();
        long[] pairs = index.pairsAt(source.toBits(), true, seesTransient);
        List<L> values = new ArrayList<>(pairs.length);
        for (long pair : pairs) {
            values.add(value(source.toBits(), pair));
        }
        return Collections.unmodifiableList(values);
    }

    @Override
    public List<Entity> targets(Entity source) {
        accessCheck.run();
        return new EntityList(index.otherEnds(source.toBits(), true, seesTransient));
    }

    @Override
    public List<Entity> sources(Entity target) {
        accessCheck.run();
        return new EntityList(index.otherEnds(target.toBits(), false, seesTransient));
    }

    @Override
    public int count() {
        return tables().mapToInt(Table::size).sum();
    }

    @Override
    public void forEach(BiConsumer<Entity, ? super L> action) {
        long[] pairs = tables().sorted(Table.ORDER)
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .toArray();
        for (long pair : pairs) {
            // The action may have removed it.
            long source = index.source(pair);
            if (source != Keys.NONE) {
                action.accept(Entity.fromBits(source), value(source, pair));
            }
        }
    }

    private Stream<Table> tables() {
        accessCheck.run();
        return storage.tables().ofPairs().stream()
                .filter(table ->
                        table.column(index.component()) != null && (seesTransient || table.realm() != Realm.TRANSIENT));
    }

    private long pair(Entity source, Entity target) {
        accessCheck.run();
        return index.find(source.toBits(), target.toBits());
    }

    @SuppressWarnings("unchecked") // The index is of the type L.
    private L value(long end, long pair) {
        return (L) index.valueFrom(end, pair);
    }
}
