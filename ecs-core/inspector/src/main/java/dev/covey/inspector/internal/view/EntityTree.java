package dev.covey.inspector.internal.view;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import dev.covey.inspector.internal.http.Request;
import dev.covey.inspector.internal.view.EntityLookup.TableFinder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One page of entities: the roots with the branches that are open, or a flat list of those that match a filter. */
public final class EntityTree {
    private static final int PAGE_SIZE = 50;
    private static final int MAX_ROWS = 400;
    private static final int MAX_LABELS = 8;
    private static final int MAX_COMPONENTS = 500;

    private final WorldView world;
    private final Map<Entity, Integer> childOffsets;
    private final List<Row> rows = new ArrayList<>();
    private final Map<List<TableView>, List<String>> labels = new HashMap<>();
    private final TableFinder locator;
    private int branchRows;

    private EntityTree(WorldView world, Map<Entity, Integer> childOffsets) {
        this.world = world;
        this.childOffsets = childOffsets;
        locator = new TableFinder(world);
    }

    /** Each {@code open=ENTITY@OFFSET} of the request opens a branch at one page of its children. */
    public static Page page(WorldView world, Request request) {
        String search = request.find("search").orElse("").strip();
        List<String> with = request.all("with");
        List<String> without = request.all("without");
        Optional<ValueMatch> match = ValueMatch.of(request);
        boolean flat = match.isPresent() || !search.isEmpty() || !with.isEmpty() || !without.isEmpty();
        EntityTree tree = new EntityTree(world, flat ? Map.of() : childOffsets(request));
        int total = new EntityFilter(world, search, with, flat ? without : List.of(EntityLookup.CHILD_OF), match)
                .select(request.offset(), PAGE_SIZE, entity -> tree.add(entity, 0));
        return new Page(flat, total, PAGE_SIZE, tree.rows, tree.branchRows > MAX_ROWS, components(world));
    }

    private void add(Entity entity, int depth) {
        TableView table = Objects.requireNonNull(locator.tableOf(entity));
        List<TableView> homes = new ArrayList<>(List.of(table));
        for (TableView set : world.sparseSets()) {
            if (set.rowOf(entity) >= 0) {
                homes.add(set);
            }
        }
        List<Entity> children = world.children(entity);
        rows.add(new Row(
                EntityLookup.link(table, entity),
                depth,
                children.size(),
                labels.computeIfAbsent(homes, EntityTree::labelsOf)));
        int offset = childOffsets.getOrDefault(entity, children.size());
        for (int i = offset; i < children.size() && i - offset < PAGE_SIZE && ++branchRows <= MAX_ROWS; i++) {
            add(children.get(i), depth + 1);
        }
    }

    // A row shows its name and its parent already.
    private static List<String> labelsOf(List<TableView> homes) {
        List<ColumnView> columns = homes.stream()
                .flatMap(home -> home.columns().stream())
                .filter(column -> !column.name().equals(EntityLookup.NAME)
                        && !column.name().equals(EntityLookup.CHILD_OF))
                .toList();
        return Labels.of(columns, MAX_LABELS);
    }

    private static Map<Entity, Integer> childOffsets(Request request) {
        Map<Entity, Integer> offsets = new HashMap<>();
        for (String open : request.all("open")) {
            String[] parts = open.split("@", 2);
            offsets.put(EntityLookup.parse(parts[0]), (int)
                    Request.number("A branch's offset", parts.length == 2 ? parts[1] : "0", 0, Integer.MAX_VALUE));
        }
        return offsets;
    }

    private static List<Component> components(WorldView world) {
        return Stream.concat(world.tables().stream(), world.sparseSets().stream())
                .flatMap(table -> table.columns().stream())
                .map(ColumnView::name)
                .distinct()
                .sorted()
                .limit(MAX_COMPONENTS)
                .map(name -> new Component(name, Labels.of(name)))
                .toList();
    }

    public record Page(
            boolean flat, int total, int pageSize, List<Row> rows, boolean cut, List<Component> components) {}

    public record Row(EntityLookup.Link entity, int depth, int children, List<String> components) {}

    public record Component(String name, String label) {}
}
