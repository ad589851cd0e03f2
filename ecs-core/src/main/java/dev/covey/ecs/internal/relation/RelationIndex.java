package dev.covey.ecs.internal.relation;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.Trait;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The relationships that a world has met. */
public final class RelationIndex {
    private final Storage storage;
    private Relation[] sorted = new Relation[0];
    private int owningCount;

    public RelationIndex(Storage storage) {
        this.storage = storage;
    }

    public Relation of(ComponentInfo component) {
        for (Relation relation : sorted) {
            if (relation.component() == component) {
                return relation;
            }
        }
        if (!component.type().is(Trait.RELATIONSHIP)) {
            throw new InvalidDataException(component + " is not a relationship. Add @Relationship to it.");
        }
        Relation relation = new Relation(storage, component);
        sorted = Stream.concat(Stream.of(sorted), Stream.of(relation))
                .sorted(Comparator.comparing(Relation::component, ComponentInfo.BY_NAME))
                .toArray(Relation[]::new);
        owningCount += relation.despawnsWithTarget() ? 1 : 0;
        return relation;
    }

    /** Returns the relationships, sorted by name. */
    public Relation[] all() {
        return sorted;
    }

    /** Returns how many of them despawn their sources with the target. */
    public int owningCount() {
        return owningCount;
    }

    @Nullable
    public Relation find(ComponentInfo component) {
        return component.isReactive() && component.type().is(Trait.RELATIONSHIP) ? of(component) : null;
    }
}
