package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.storage.ColumnData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The order of the links that are a replica's own, at one moment. */
final class LinkOrder {
    private final Map<Relation, Links> relations = new HashMap<>();

    LinkOrder(Mutator mutator, ReplicaImage image, @Nullable LinkOrder earlier) {
        for (Relation relation : mutator.relations().all()) {
            List<Long> versions = relation.orderVersions();
            Links known = earlier == null ? null : earlier.relations.get(relation);
            relations.put(
                    relation,
                    known != null && known.versions().equals(versions)
                            ? known
                            : new Links(versions, linksOf(relation, image)));
        }
    }

    /** Puts the links that were elsewhere at another moment, and still have their target, in their places of this one. */
    void restore(LinkOrder other) {
        relations.forEach((relation, own) -> {
            Links others = other.relations.get(relation);
            if (others == null || !others.versions().equals(own.versions())) {
                List<Link> moved = new ArrayList<>(own.links());
                moved.removeAll(new HashSet<>(others == null ? List.of() : others.links()));
                moved.stream()
                        .filter(link -> relation.target(link.source()) == link.target())
                        .sorted(Comparator.comparingInt(Link::index))
                        .filter(link -> relation.indexOf(link.source()) != link.index())
                        .forEachOrdered(link -> relation.reorder(link.source(), link.index()));
            }
        });
    }

    private static List<Link> linksOf(Relation relation, ReplicaImage image) {
        List<Link> links = new ArrayList<>();
        for (Map.Entry<ColumnData, ReplicaImage.Values> column : image.columns.entrySet()) {
            if (column.getKey().store() == relation.component()) {
                for (long source : Objects.requireNonNull(column.getValue().entities).keys) {
                    if (relation.target(source) != Keys.NONE) {
                        links.add(new Link(source, relation.target(source), relation.indexOf(source)));
                    }
                }
            }
        }
        return links;
    }

    private record Links(List<Long> versions, List<Link> links) {}

    private record Link(long source, long target, int index) {}
}
