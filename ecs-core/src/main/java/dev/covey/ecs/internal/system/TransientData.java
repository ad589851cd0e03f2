package dev.covey.ecs.internal.system;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.agrona.collections.LongArrayList;

/** The transient components of an entity that a rollback has taken away, and the links to it from transient entities. */
final class TransientData {
    private final Mutator mutator;
    private final Storage storage;
    private final long former;
    private final Map<ComponentInfo, Object> values = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();

    /** Takes them off an entity, and runs no hooks. It leaves the links of those transient entities that a re-run makes anew. */
    TransientData(Mutator mutator, long entity, LongPredicate isMadeAnew) {
        this.mutator = mutator;
        storage = mutator.storage();
        former = entity;
        for (ComponentInfo component : storage.components().sparse()) {
            if (component.isTransient() && storage.has(entity, component)) {
                values.put(component, storage.get(entity, component));
                storage.remove(entity, component);
            }
        }
        for (Relation relation : mutator.relations().all()) {
            LongArrayList sources = new LongArrayList();
            relation.forEachSource(entity, true, sources::addLong);
            for (long source : sources.toLongArray()) {
                if (Realm.TRANSIENT.holds(source) && !isMadeAnew.test(source)) {
                    links.add(new Link(relation, source, storage.get(source, relation.component())));
                    relation.unlink(source);
                    storage.remove(source, relation.component());
                }
            }
        }
    }

    /** Gives them to a live entity, in place of what its hooks have made. */
    void giveTo(long heir) {
        values.forEach((component, value) -> {
            if (storage.has(heir, component) && storage.get(heir, component) != value) {
                component.discard(storage.get(heir, component));
            }
            storage.putSparse(heir, component, value);
        });
        for (Link link : links) {
            if (storage.isAlive(link.source()) && storage.isAlive(heir)) {
                Object value = link.relation()
                        .component()
                        .type()
                        .valueType()
                        .freeze(link.value(), entity -> entity == former ? heir : entity);
                mutator.insert(link.source(), value);
            }
        }
    }

    /** Ends them as the entity's vanishing would have. The caller runs the discard hooks. */
    void discard() {
        values.forEach(ComponentInfo::discard);
        for (Link link : links) {
            if (link.relation().despawnsWithTarget() && storage.isAlive(link.source())) {
                mutator.despawnWithoutHooks(link.source());
            }
        }
    }

    private record Link(Relation relation, long source, Object value) {}
}
