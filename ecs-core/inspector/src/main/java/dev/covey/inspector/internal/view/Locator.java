package dev.covey.inspector.internal.view;

import dev.covey.ecs.Entity;
import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import org.jspecify.annotations.Nullable;

/** Finds the tables of many entities, of which most are in the same table as the one before. */
final class Locator {
    private final WorldView world;
    private @Nullable TableView last;

    Locator(WorldView world) {
        this.world = world;
    }

    @Nullable
    TableView tableOf(Entity entity) {
        if (last == null || last.rowOf(entity) < 0) {
            last = Entities.tableOf(world, entity).orElse(null);
        }
        return last;
    }
}
