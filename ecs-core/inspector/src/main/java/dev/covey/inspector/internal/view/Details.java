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
public final class Details {
    private static final int MAX_ANCESTORS = 16;
    private static final int RESOURCES_PER_PAGE = 50;

    private Details() {}

    public static OfEntity ofEntity(WorldView world, Optional<WorldView> tickBefore, Entity entity) {
        Optional<List<Entities.Cell>> components = Entities.componentsOf(world, entity);
        List<Entities.Cell> all = components.orElse(List.of());
        List<Entities.Cell> before =
                tickBefore.flatMap(old -> Entities.componentsOf(old, entity)).orElse(List.of());
        List<Values.Value> values = render(
                all,
                cell -> before.stream()
                        .filter(old -> old.column().name().equals(cell.column().name()))
                        .findFirst());
        List<Entities.Link> ancestors = Stream.iterate(
                        Entities.parentOf(world, entity),
                        Optional::isPresent,
                        above -> Entities.parentOf(world, above.orElseThrow()))
                .limit(MAX_ANCESTORS)
                .map(above -> Entities.link(world, above.orElseThrow()))
                .toList();
        return new OfEntity(
                world.tick(),
                Entities.link(world, entity),
                components.isPresent(),
                ancestors,
                values,
                all.size() - values.size());
    }

    /** The game's resources come first, then its states, inputs and locals, and the engine's own last. */
    public static OfResources ofResources(WorldView world, Optional<WorldView> tickBefore, int offset) {
        List<Entities.Cell> all = world.cells().stream()
                .sorted(Comparator.comparing(Details::isEngines)
                        .thenComparing(column -> !column.type().is(Trait.RESOURCE)))
                .flatMap(column -> IntStream.range(0, column.size()).mapToObj(row -> new Entities.Cell(column, row)))
                .toList();
        List<Entities.Cell> page =
                all.stream().skip(offset).limit(RESOURCES_PER_PAGE).toList();
        List<ColumnView> before = tickBefore.map(WorldView::cells).orElse(List.of());
        List<Values.Value> values = render(
                page,
                cell -> before.stream()
                        .filter(old -> old.name().equals(cell.column().name()) && cell.row() < old.size())
                        .findFirst()
                        .map(old -> new Entities.Cell(old, cell.row())));
        return new OfResources(
                world.tick(), all.size(), values.size() < page.size() ? values.size() : RESOURCES_PER_PAGE, values);
    }

    private static List<Values.Value> render(
            List<Entities.Cell> cells, Function<Entities.Cell, Optional<Entities.Cell>> before) {
        Values renderer = new Values();
        List<Values.Value> values = new ArrayList<>();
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
            Entities.Link entity,
            boolean alive,
            List<Entities.Link> ancestors,
            List<Values.Value> values,
            int leftOut) {}

    public record OfResources(long tick, int total, int pageSize, List<Values.Value> values) {}
}
