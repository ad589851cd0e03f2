package dev.covey.definitions.internal.document;

import dev.covey.definitions.TextFormat;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.TextPrinter;
import dev.covey.definitions.internal.syntax.TextPrinter.Block;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.definitions.internal.value.ValueWriter;
import dev.covey.ecs.save.SceneParts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Writes a blueprint as a file that needs no other. Equal blueprints give equal text, on any JVM. */
public final class BlueprintWriter {
    private final Blueprint blueprint;
    private final UnaryOperator<String> typeNames;
    private final ValueWriter values;
    private final Map<Integer, List<Integer>> children = new HashMap<>();

    /** @param typeNames gives the name to write for a component's stable name */
    public BlueprintWriter(
            Blueprint blueprint,
            TypeCatalog catalog,
            UnaryOperator<String> typeNames,
            ValueBudget budget,
            TextPlace place) {
        this.blueprint = blueprint;
        this.typeNames = typeNames;
        values = new ValueWriter(catalog, entity -> nameOf(SceneParts.placeOf(entity)), budget, place);
        for (int i = 0; i < blueprint.members().size(); i++) {
            children.computeIfAbsent(blueprint.members().get(i).parent(), unused -> new ArrayList<>())
                    .add(i);
        }
    }

    public String write(TextFormat format) {
        Block body =
                blueprint.isScene() ? new Block().with(Keywords.ENTITIES, childrenOf(Blueprint.NO_PARENT)) : entity(0);
        Block orders = new Block();
        blueprint
                .linkOrders()
                .forEach((type, places) -> orders.with(
                        typeNames.apply(type.type().name()),
                        places.stream().map(this::nameOf).collect(Collectors.toList())));
        if (!orders.members().isEmpty()) {
            body.with(Keywords.ORDER, orders);
        }
        String section = blueprint.isScene() ? Keywords.SCENES : Keywords.PREFABS;
        return TextPrinter.print(new Block().with(section, new Block().with(blueprint.name(), body)), format);
    }

    private Block entity(int place) {
        Block components = new Block(new TreeMap<>());
        blueprint
                .members()
                .get(place)
                .components()
                .forEach((type, value) ->
                        components.with(typeNames.apply(type.type().name()), values.component(type.type(), value)));
        Block entity = new Block();
        if (!components.members().isEmpty()) {
            entity.with(Keywords.COMPONENTS, components);
        }
        return children.containsKey(place) ? entity.with(Keywords.CHILDREN, childrenOf(place)) : entity;
    }

    private Block childrenOf(int parent) {
        Block block = new Block();
        for (int child : children.getOrDefault(parent, List.of())) {
            String path = nameOf(child);
            block.with(path.substring(path.lastIndexOf('/') + 1), entity(child));
        }
        return block;
    }

    private String nameOf(int place) {
        int memberCount = blueprint.members().size();
        String path = place < memberCount
                ? blueprint.members().get(place).path()
                : blueprint.outsiders().get(place - memberCount);
        return path.isEmpty() ? Keywords.ROOT : path;
    }
}
