package dev.covey.inspector.internal.view;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.TableView;
import dev.covey.ecs.World;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.reflect.Trait;
import java.util.List;
import java.util.Optional;

/** A table of pairs, with its columns of sources and of values. */
record PairTable(TableView rows, ColumnView sources, ColumnView values) {
    private static final String SOURCE = World.typeOf(LinkSource.class).name();

    static List<PairTable> allOf(WorldView world) {
        return world.pairs().stream()
                .map(table -> new PairTable(
                        table,
                        table.column(SOURCE).orElseThrow(),
                        table.columns().stream()
                                .filter(column -> column.type().is(Trait.LINK))
                                .findFirst()
                                .orElseThrow()))
                .toList();
    }

    /** Returns where a pair's value is, if one of these tables has it. */
    static Optional<EntityLookup.Cell> find(List<PairTable> tables, Entity pair) {
        for (PairTable table : tables) {
            int row = table.rows().rowOf(pair);
            if (row >= 0) {
                return Optional.of(new EntityLookup.Cell(table.values(), row));
            }
        }
        return Optional.empty();
    }

    Entity source(int row) {
        return (Entity) sources.field(0, row);
    }

    Entity target(int row) {
        return (Entity) values.field(values.type().entityColumn(), row);
    }
}
