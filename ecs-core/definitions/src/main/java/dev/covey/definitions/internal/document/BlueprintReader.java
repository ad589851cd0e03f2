package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.document.Declarations.Declaration;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.definitions.internal.value.PairValues;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.definitions.internal.value.ValueReader;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads sources in order, and makes a blueprint of each definition that can be spawned. It serves one reading. */
public final class BlueprintReader {
    private final TypeCatalog catalog;
    private final ProblemList problems;
    private final Declarations declarations;
    private final Expander expander;
    private final ValueBudget budget;
    private final Map<String, TextPlace> places = new HashMap<>();
    private final boolean checksPrefabNames;

    /** @param checksPrefabNames whether the sources are all of the game's, so that they must hold each definition that a field names */
    public BlueprintReader(TypeCatalog catalog, ProblemList problems, boolean checksPrefabNames) {
        this.catalog = catalog;
        this.problems = problems;
        this.checksPrefabNames = checksPrefabNames;
        declarations = new Declarations(problems);
        expander = new Expander(declarations, catalog, problems);
        budget = new ValueBudget(problems);
    }

    /** Adds the next source. It is {@code whole} if all of its files could be parsed. */
    public void addSource(List<TextNode> documents, boolean whole) {
        if (!whole) {
            declarations.markIncomplete();
        }
        declarations.addSource(documents);
    }

    /** Returns where a definition starts. */
    public TextPlace placeOf(Blueprint blueprint) {
        return Objects.requireNonNull(places.get(blueprint.name()));
    }

    /** Returns the blueprints by name. One that has a problem is missing. */
    public List<Blueprint> read() {
        List<Blueprint> blueprints = new ArrayList<>();
        for (Declaration declaration : declarations.all()) {
            places.put(declaration.name, declaration.place);
            read(declaration).ifPresent(blueprints::add);
        }
        return blueprints;
    }

    private Optional<Blueprint> read(Declaration declaration) {
        References references = new References(problems);
        int gapsBefore = expander.gaps();
        Draft root;
        try {
            root = expander.expand(declaration, references::scopeOf);
        } catch (Expander.Loop reported) {
            return Optional.empty();
        }
        boolean whole = !declaration.isAbstract && expander.gaps() == gapsBefore && declarations.isComplete();
        List<Placed> placed = new ArrayList<>();
        place(root, !declaration.isScene, Blueprint.NO_PARENT, placed);
        references.begin(placed.size(), whole);
        ValueReader values = new ValueReader(catalog, problems, budget, this::requireSpawnable, !whole);
        PairRules pairs = new PairRules();
        List<Blueprint.Member> members = new ArrayList<>();
        for (Placed each : placed) {
            Map<TypeHandle<?>, Object> components = readComponents(each, values, pairs);
            whole &= components.size() == each.draft().components.size();
            members.add(new Blueprint.Member(each.draft().path, each.parent(), components));
        }
        Map<TypeHandle<?>, List<Integer>> orders = Blueprint.byTypeName();
        if (declaration.isScene) {
            readOrders(root, references, orders);
        }
        placed.forEach(each -> readOrders(each.draft(), references, orders));
        return whole
                ? Optional.of(
                        new Blueprint(declaration.name, declaration.isScene, members, references.outsiders(), orders))
                : Optional.empty();
    }

    private static void place(Draft draft, boolean isEntity, int parent, List<Placed> placed) {
        if (isEntity) {
            draft.place = placed.size();
            placed.add(new Placed(draft, parent));
        }
        draft.children
                .values()
                .forEach(child -> place(child, true, isEntity ? draft.place : Blueprint.NO_PARENT, placed));
    }

    private Map<TypeHandle<?>, Object> readComponents(Placed member, ValueReader values, PairRules pairs) {
        Map<TypeHandle<?>, Object> components = Blueprint.byTypeName();
        member.draft().components.forEach((type, layers) -> {
            if (type.isOf(ChildOf.class) && member.parent() != Blueprint.NO_PARENT) {
                problems.add(
                        layers.get(0).node().place(),
                        "A child has the parent that it is listed under. Remove its ChildOf.");
            } else {
                Object value = values.component(type.type(), layers);
                Optional<String> objection = value == null || !PairValues.isLink(type)
                        ? Optional.empty()
                        : PairValues.valuesIn(type, value).stream()
                                .flatMap(link -> pairs.objection(type.type(), member.draft().place, link).stream())
                                .findFirst();
                if (objection.isPresent()) {
                    problems.add(layers.get(layers.size() - 1).node().place(), objection.get());
                } else if (value != null) {
                    components.put(type, value);
                }
            }
        });
        return components;
    }

    private void readOrders(Draft scope, References references, Map<TypeHandle<?>, List<Integer>> orders) {
        scope.orders.forEach((type, names) -> {
            for (TextNode.Scalar name : problems.names(names)) {
                budget.spend(TextLimits.weightOf(name.text()), name.place());
                Draft source = references.find(scope, name);
                if (source != null) {
                    orders.computeIfAbsent(type, unused -> new ArrayList<>()).add(source.place);
                }
            }
        });
    }

    private void requireSpawnable(TextNode.Scalar name) {
        Declaration named = checksPrefabNames ? declarations.find(name) : null;
        if (named != null && named.isAbstract) {
            problems.add(
                    name.place(),
                    name.describe() + " is abstract, so it cannot be spawned. Name a definition that extends it.");
        }
    }

    private record Placed(Draft draft, int parent) {}
}
