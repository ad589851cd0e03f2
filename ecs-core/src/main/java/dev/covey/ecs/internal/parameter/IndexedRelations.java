package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Relations;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.SourceSnapshot;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.LongConsumer;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;

/** Reads a relationship's index as one phase sees it. */
public final class IndexedRelations<R> implements Relations<R> {
    private final Relation relation;

    private final boolean seesTransient;

    private final Runnable accessCheck;

    public IndexedRelations(Relation relation, boolean seesTransient, Runnable accessCheck) {
        this.relation = relation;
        this.seesTransient = seesTransient;
        this.accessCheck = accessCheck;
    }

    @Override
    public Optional<Entity> target(Entity source) {
        accessCheck.run();
        return Optional.of(Entity.fromBits(relation.target(source.toBits()))).filter(target -> !target.isNone());
    }

    @Override
    public List<Entity> sources(Entity target) {
        accessCheck.run();
        return new SourceList(relation.sources(target.toBits(), seesTransient));
    }

    @Override
    public List<Entity> ancestors(Entity source) {
        accessCheck.run();
        LongArrayList ancestors = new LongArrayList();
        LongHashSet seen = new LongHashSet();
        seen.add(source.toBits());
        for (long above = relation.target(source.toBits());
                above != Keys.NONE && seen.add(above);
                above = relation.target(above)) {
            ancestors.addLong(above);
        }
        return new EntityList(ancestors.toLongArray());
    }

    @Override
    public List<Entity> descendants(Entity target) {
        accessCheck.run();
        LongArrayList found = new LongArrayList();
        // An entity has one target, so the only way round a loop is back through the start.
        LongConsumer visit = source -> {
            if (source != target.toBits()) {
                found.addLong(source);
            }
        };
        relation.forEachSource(target.toBits(), seesTransient, visit);
        for (int next = 0; next < found.size(); next++) {
            relation.forEachSource(found.getLong(next), seesTransient, visit);
        }
        return new EntityList(found.toLongArray());
    }

    /** An unmodifiable list of the sources that a target had at one moment. */
    private static final class SourceList extends AbstractList<Entity> implements RandomAccess {
        private final SourceSnapshot sources;

        SourceList(SourceSnapshot sources) {
            this.sources = sources;
        }

        @Override
        public Entity get(int index) {
            return Entity.fromBits(sources.get(index));
        }

        @Override
        public int size() {
            return sources.size();
        }
    }
}
