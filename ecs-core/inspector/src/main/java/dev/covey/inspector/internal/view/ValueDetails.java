package dev.covey.inspector.internal.view;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values of one entity, or of the resources. */
public final class ValueDetails {
    private static final int MAX_ANCESTORS = 16;
    private static final int RESOURCES_PER_PAGE = 50;

    private ValueDetails() {}

    public static OfEntity ofEntity(WorldView world, Optional<WorldView> tickBefore, Entity entity) {
        Optional<List<EntityLookup.Cell>> components = EntityLookup.componentsOf(world, entity);
        List<EntityLookup.Cell> all = components.orElse(List.of());
        List<EntityLookup.Cell> before = tickBefore
                .flatMap(old -> EntityLookup.componentsOf(old, entity))
                .orElse(List.of());
        List<ValueRenderer.Value> values = render(
                all,
                cell -> before.stream()
                        .filter(old -> old.column().name().equals(cell.column().name()))
                        .findFirst());
        List<EntityLookup.Link> ancestors = Stream.iterate(
                        EntityLookup.parentOf(world, entity),
                        Optional::isPresent,
                        above -> EntityLookup.parentOf(world, above.orElseThrow()))
                .limit(MAX_ANCESTORS)
                .map(above -> EntityLookup.link(world, above.orElseThrow()))
                .toList();
        return new OfEntity(
                world.tick(),
                EntityLookup.link(world, entity),
                components.isPresent(),
                ancestors,
                values,
                all.size() - values.size());
    }

    /** The game's resources come first, then its states, inputs and locals, and the engine's own last. */
    public static OfResources ofResources(WorldView world, Optional<WorldView> tickBefore, int offset) {
        List<EntityLookup.Cell> all = world.cells().stream()
                .sorted(Comparator.comparing(ValueDetails::isEngines)
                        .thenComparing(column -> !column.type().is(Trait.RESOURCE)))
                .flatMap(
                        column -> IntStream.range(0, column.size()).mapToObj(row -> new EntityLookup.Cell(column, row)))
                .toList();
        List<EntityLookup.Cell> page =
                all.stream().skip(offset).limit(RESOURCES_PER_PAGE).toList();
        List<ColumnView> before = tickBefore.map(WorldView::cells).orElse(List.of());
        List<ValueRenderer.Value> values = render(
                page,
                cell -> before.stream()
                        .filter(old -> old.name().equals(cell.column().name()) && cell.row() < old.size())
                        .findFirst()
                        .map(old -> new EntityLookup.Cell(old, cell.row())));
        return new OfResources(
                world.tick(), all.size(), values.size() < page.size() ? values.size() : RESOURCES_PER_PAGE, values);
    }

    private static List<ValueRenderer.Value> render(
            List<EntityLookup.Cell> cells, Function<EntityLookup.Cell, Optional<EntityLookup.Cell>> before) {
        ValueRenderer renderer = new ValueRenderer();
        List<ValueRenderer.Value> values = new ArrayList<>();
        for (int i = 0; i < cells.size() && !renderer.isSpent(); i++) {
            values.add(renderer.of(cells.get(i), before.apply(cells.get(i))));
        }
        return values;
    }

    private static boolean isEngines(ColumnView column) {
        return column.type().javaClass().getPackage() == App.class.getPackage();
    }

    public record OfEntity(
            long tick,
            EntityLookup.Link entity,
            boolean alive,
            List<EntityLookup.Link> ancestors,
            List<ValueRenderer.Value> values,
            int leftOut) {}

    public record OfResources(long tick, int total, int pageSize, List<ValueRenderer.Value> values) {}
}
