package dev.covey.inspector.internal.view;

import dev.covey.ecs.Entity;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One page of the pairs that an entity is in, at either end: by type, then direction, then the other end. */
public final class PairList {
    private static final int PAGE_SIZE = 20;
    private static final int MAX_TYPES = 200;
    private static final Comparator<Found> ORDER = Comparator.<Found, String>comparing(
                    found -> found.table().values().name())
            .thenComparing(Found::direction)
            .thenComparing(Found::other);

    private PairList() {}

    /** The game's {@code linkTypes} are those of which the user can add a pair. */
    public static Page page(
            WorldView world, Optional<WorldView> tickBefore, Entity entity, int offset, List<DataType<?>> linkTypes) {
        List<Found> all = find(world, entity);
        List<PairTable> before = tickBefore.map(PairTable::allOf).orElse(List.of());
        // A page that has emptied gives way to the last one.
        int start = Math.min(offset, Math.max(0, all.size() - 1) / PAGE_SIZE * PAGE_SIZE);
        ValueRenderer renderer = new ValueRenderer();
        List<Pair> pairs = new ArrayList<>();
        for (Found found :
                all.stream().sorted(ORDER).skip(start).limit(PAGE_SIZE).toList()) {
            Entity id = found.table().rows().entity(found.row());
            pairs.add(new Pair(
                    id.toString(),
                    found.direction(),
                    EntityLookup.link(world, found.other()),
                    renderer.of(
                            new EntityLookup.Cell(found.table().values(), found.row()), PairTable.find(before, id))));
        }
        List<EntityTree.Component> types = linkTypes.stream()
                .limit(MAX_TYPES)
                .map(type -> new EntityTree.Component(type.name(), Labels.of(type.name())))
                .toList();
        return new Page(entity.toString(), start, all.size(), PAGE_SIZE, pairs, types);
    }

    private static List<Found> find(WorldView world, Entity entity) {
        List<Found> all = new ArrayList<>();
        for (PairTable table : PairTable.allOf(world)) {
            boolean symmetric = table.values().type().is(Trait.SYMMETRIC);
            for (int row = 0; row < table.rows().size(); row++) {
                if (table.source(row).equals(entity)) {
                    all.add(new Found(table, row, symmetric ? Direction.WITH : Direction.TO, table.target(row)));
                } else if (table.target(row).equals(entity)) {
                    all.add(new Found(table, row, symmetric ? Direction.WITH : Direction.FROM, table.source(row)));
                }
            }
        }
        return all;
    }

    /** How a pair stands to its other end. */
    public enum Direction {
        TO,
        FROM,
        WITH
    }

    public record Page(
            String of, int offset, int total, int pageSize, List<Pair> pairs, List<EntityTree.Component> types) {}

    public record Pair(String id, Direction direction, EntityLookup.Link other, ValueRenderer.Value value) {}

    private record Found(PairTable table, int row, Direction direction, Entity other) {}
}
