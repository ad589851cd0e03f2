package dev.covey.ecs.internal.state;

import dev.covey.ecs.World;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import java.util.Arrays;
import java.util.function.Predicate;

/** Despawns the entities whose lives are tied to a state. */
final class ScopedEntities {
    private final Storage storage;
    private final Mutator mutator;

    ScopedEntities(Storage storage, Mutator mutator) {
        this.storage = storage;
        this.mutator = mutator;
    }

    // Through the tables and not a query, so that disabled and transient entities go too.
    <C> void despawn(Class<C> type, Predicate<Realm> realms, Predicate<C> isOver) {
        ComponentInfo scope = storage.components().named(World.typeOf(type).name());
        if (scope == null) {
            return;
        }
        long[] doomed = storage.tables().sorted().stream()
                .filter(table -> table.column(scope) != null && realms.test(table.realm()))
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .filter(entity -> isOver.test(type.cast(storage.get(entity, scope))))
                .toArray();
        Arrays.stream(doomed).forEach(mutator::despawn);
    }
}
