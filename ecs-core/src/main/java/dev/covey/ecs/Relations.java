package dev.covey.ecs;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.Relation;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;

/**
 * A {@link Relationship} from both ends. With {@link ChildOf}, the target is the parent and the sources are its children.
 * A dead entity has neither. The simulation does not see transient sources.
 *
 * @param <R> the relationship
 */
@SuppressWarnings("UnusedTypeParameter") // It tells the processor which relationship is meant.
public final class Relations<R> {
    private final Relation relation;
    private final boolean seesTransient;
    private final Runnable accessCheck;

    Relations(Relation relation, boolean seesTransient, Runnable accessCheck) {
        this.relation = relation;
        this.seesTransient = seesTransient;
        this.accessCheck = accessCheck;
    }

    /** Returns what an entity points at, if anything. */
    public Optional<Entity> target(Entity source) {
        accessCheck.run();
        return Optional.of(Entity.fromBits(relation.target(source.toBits()))).filter(target -> !target.isNone());
    }

    /** Returns the entities that point at one, in order, as they are now. */
    public List<Entity> sources(Entity target) {
        accessCheck.run();
        LongArrayList sources = new LongArrayList();
        relation.forEachSource(target.toBits(), seesTransient, sources::addLong);
        return new EntityList(sources.toLongArray());
    }

    /** Returns an entity's target, that one's target, and so on. Where links loop, each entity comes once. */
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

    /** Returns an entity's sources, their sources, and so on, breadth first. */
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
}
