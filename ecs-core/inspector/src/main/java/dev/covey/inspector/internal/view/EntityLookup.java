package dev.covey.inspector.internal.view;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.TableView;
import dev.covey.ecs.World;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.reflect.ValueText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds entities and their components in a view. */
public final class EntityLookup {
    static final String NAME = World.typeOf(Name.class).name();
    static final String CHILD_OF = World.typeOf(ChildOf.class).name();

    private EntityLookup() {}

    public static Entity parse(String text) {
        return (Entity) ValueText.parse(Entity.TYPE, text);
    }

    /** Returns an entity's components, those of its table first, or nothing if it is dead. */
    static Optional<List<Cell>> componentsOf(WorldView world, Entity entity) {
        return tableOf(world, entity)
                .map(table -> Stream.concat(Stream.of(table), world.sparseSets().stream())
                        .flatMap(each -> cells(each, each.rowOf(entity)))
                        .toList());
    }

    static Optional<TableView> tableOf(WorldView world, Entity entity) {
        for (TableView table : world.tables()) {
            if (table.rowOf(entity) >= 0) {
                return Optional.of(table);
            }
        }
        return Optional.empty();
    }

    static Link link(WorldView world, Entity entity) {
        return tableOf(world, entity)
                .map(table -> link(table, entity))
                .orElseGet(() -> new Link(entity.toString(), null));
    }

    static Link link(TableView table, Entity entity) {
        ColumnView names = table.column(NAME).orElse(null);
        return new Link(
                entity.toString(), names == null ? null : Labels.cut((String) names.field(0, table.rowOf(entity))));
    }

    static Optional<Entity> parentOf(WorldView world, Entity entity) {
        return tableOf(world, entity)
                .flatMap(table -> table.column(CHILD_OF).map(links -> (Entity) links.field(0, table.rowOf(entity))));
    }

    private static Stream<Cell> cells(TableView table, int row) {
        return row < 0 ? Stream.empty() : table.columns().stream().map(column -> new Cell(column, row));
    }

    /** An entity as the page names it. */
    public record Link(String id, @Nullable String name) {}

    /** Where one value is. */
    record Cell(ColumnView column, int row) {}

    /** Finds the tables of many entities, of which most are in the same table as the one before. */
    static final class TableFinder {
        private final WorldView world;
        private @Nullable TableView last;

        TableFinder(WorldView world) {
            this.world = world;
        }

        @Nullable
        TableView tableOf(Entity entity) {
            if (last == null || last.rowOf(entity) < 0) {
                last = EntityLookup.tableOf(world, entity).orElse(null);
            }
            return last;
        }
    }
}
