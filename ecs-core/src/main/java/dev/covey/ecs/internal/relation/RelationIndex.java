package dev.covey.ecs.internal.relation;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.Trait;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The relationships that a world has met. */
public final class RelationIndex {
    private final Storage storage;
    private Relation[] sorted = new Relation[0];
    private PairIndex[] pairs = new PairIndex[0];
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
        if (component.isLink()) {
            pairs = Stream.of(sorted)
                    .map(Relation::pairs)
                    .filter(Objects::nonNull)
                    .toArray(PairIndex[]::new);
        } else if (relation.despawnsWithTarget()) {
            owningCount++;
        }
        return relation;
    }

    /** Returns the relationships, sorted by name. */
    public Relation[] all() {
        return sorted;
    }

    /** Returns the link types among them. */
    public PairIndex[] pairs() {
        return pairs;
    }

    public PairIndex pairsOf(ComponentInfo component) {
        if (!component.isLink()) {
            throw new InvalidDataException(component + " is not a link type. Add @LinkType to it.");
        }
        return Objects.requireNonNull(of(component).pairs());
    }

    /** Returns how many of them despawn their sources with the target. Link types do not count, as a pair owns nothing. */
    public int owningCount() {
        return owningCount;
    }

    @Nullable
    public Relation find(ComponentInfo component) {
        return component.isReactive() && component.type().is(Trait.RELATIONSHIP) ? of(component) : null;
    }
}
