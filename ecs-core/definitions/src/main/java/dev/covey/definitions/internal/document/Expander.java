package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.document.Declarations.Declaration;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.definitions.internal.value.PairValues;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.definitions.internal.value.ValueLayer;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lays a definition's parent, its own bodies and those of the prefabs inside it into a tree of drafts. No value is read yet. */
final class Expander {
    private final Declarations declarations;
    private final TypeCatalog catalog;
    private final ProblemList problems;
    private final ValueBudget budget;
    private final List<String> underWay = new ArrayList<>();
    private int entityCount;
    private int gaps;

    Expander(Declarations declarations, TypeCatalog catalog, ProblemList problems) {
        this.declarations = declarations;
        this.catalog = catalog;
        this.problems = problems;
        budget = new ValueBudget(problems);
    }

    /** Returns how often a parent could not be laid. What then seems to be missing may well be in it. */
    int gaps() {
        return gaps;
    }

    /** @param scopes gives the meaning of names in a definition whose root is a draft */
    Draft expand(Declaration declaration, Function<Draft, ValueLayer.Scope> scopes) {
        Draft root = new Draft("", 0);
        count(root, declaration.place);
        lay(declaration, root, scopes);
        return root;
    }

    private void lay(Declaration declaration, Draft draft, Function<Draft, ValueLayer.Scope> scopes) {
        underWay.add(declaration.name);
        int gapsBefore = gaps;
        layParent(declaration.parent, declaration.isScene, draft, scopes);
        ValueLayer.Scope scope = scopes.apply(draft);
        for (Map<String, TextNode> body : declaration.bodies) {
            budget.spend(1, declaration.place);
            boolean certain = gaps == gapsBefore && declarations.isComplete();
            if (declaration.isScene) {
                removeChildren(body.get(Keywords.WITHOUT), draft, certain);
                layChildren(body.get(Keywords.ENTITIES), draft, scope, scopes);
            } else {
                layBody(body, draft, scope, scopes, certain);
            }
            problems.members(body.get(Keywords.ORDER)).forEach((name, order) -> layOrder(name, order, draft));
        }
        underWay.remove(underWay.size() - 1);
    }

    private void layParent(
            @Nullable TextNode node, boolean ofScene, Draft draft, Function<Draft, ValueLayer.Scope> scopes) {
        if (node != null && !(node instanceof TextNode.Empty)) {
            Declaration parent = findParent(node, ofScene);
            if (parent == null) {
                gaps++;
            } else {
                lay(parent, draft, scopes);
            }
        }
    }

    private @Nullable Declaration findParent(TextNode node, boolean ofScene) {
        if (!(node instanceof TextNode.Scalar name)) {
            problems.expected("the name of one definition", node);
            return null;
        }
        int loopStart = underWay.indexOf(name.text());
        if (loopStart >= 0) {
            throw loop(name, loopStart);
        } else if (underWay.size() >= TextLimits.MAX_DEPTH) {
            problems.add(
                    node.place(),
                    "Definitions extend or contain each other too deeply: limit=" + TextLimits.MAX_DEPTH + ".");
            return null;
        }
        Declaration parent = declarations.find(name);
        if (parent != null && ofScene && !parent.isScene) {
            problems.add(node.place(), "A scene can extend only a scene. List the prefab among its entities.");
            return null;
        }
        return parent;
    }

    // Ends this definition, as a loop through several children would otherwise be walked in every order.
    private Loop loop(TextNode.Scalar name, int start) {
        problems.add(
                name.place(),
                "This makes a loop: " + String.join(" -> ", underWay.subList(start, underWay.size())) + " -> "
                        + name.text() + ". Remove one link.");
        underWay.clear();
        return new Loop();
    }

    private void layBody(
            Map<String, TextNode> body,
            Draft draft,
            ValueLayer.Scope scope,
            Function<Draft, ValueLayer.Scope> scopes,
            boolean certain) {
        for (TextNode.Scalar name : problems.names(body.get(Keywords.WITHOUT))) {
            TypeHandle<?> type = component(name.text(), name.place());
            if (type != null && draft.components.remove(type) == null && certain) {
                problems.add(name.place(), "There is no " + name.text() + " here to leave out. Remove this name.");
            }
        }
        removeChildren(body.get(Keywords.WITHOUT_CHILDREN), draft, certain);
        Set<TypeHandle<?>> given = new HashSet<>();
        problems.members(body.get(Keywords.COMPONENTS)).forEach((name, value) -> {
            TypeHandle<?> type = component(name, value.place());
            if (type != null && !given.add(type)) {
                problems.add(value.place(), type + " is already given under another name. Keep one of the two.");
            } else if (type != null) {
                draft.components
                        .computeIfAbsent(type, unused -> new ArrayList<>(2))
                        .add(new ValueLayer(value, scope));
            }
        });
        layChildren(body.get(Keywords.CHILDREN), draft, scope, scopes);
    }

    private void removeChildren(@Nullable TextNode names, Draft draft, boolean certain) {
        for (TextNode.Scalar name : problems.names(names)) {
            budget.spend(1, name.place());
            if (draft.children.remove(name.text()) == null && certain) {
                problems.unknown(name.place(), "entity", name.text(), draft.children.keySet());
            }
        }
    }

    private void layChildren(
            @Nullable TextNode children,
            Draft parent,
            ValueLayer.Scope scope,
            Function<Draft, ValueLayer.Scope> scopes) {
        problems.members(children).forEach((name, node) -> {
            budget.spend(1, node.place());
            if (parent.depth >= TextLimits.MAX_DEPTH) {
                problems.add(
                        node.place(),
                        "Children nest too deeply: limit=" + TextLimits.MAX_DEPTH
                                + ". List this one in a scene, with a ChildOf.");
            } else if (Keywords.requireName(name, node.place(), problems)) {
                Map<String, TextNode> body = problems.members(node, Keywords.OF_CHILD);
                TextNode base = body.get(Keywords.EXTENDS);
                String baseName = base instanceof TextNode.Scalar word ? word.text() : null;
                Draft child = parent.children.get(name);
                if (child == null || (base != null && !Objects.equals(baseName, child.base))) {
                    child = parent.newChild(name);
                    child.base = baseName;
                    count(child, node.place());
                    layParent(base, false, child, scopes);
                }
                layBody(body, child, scope, scopes, gaps == 0 && declarations.isComplete());
            }
        });
    }

    private void layOrder(String name, TextNode order, Draft draft) {
        TypeHandle<?> type = component(name, order.place());
        if (type != null && type.type().is(Trait.RELATIONSHIP) && !PairValues.isLink(type)) {
            draft.orders.put(type, order);
        } else if (type != null) {
            problems.add(order.place(), type + " is no relationship, so it has no order. Remove this key.");
        }
    }

    private @Nullable TypeHandle<?> component(String name, TextPlace place) {
        budget.spend(1, place);
        return catalog.components().find(name, "component", place, problems);
    }

    private void count(Draft draft, TextPlace place) {
        budget.spend(TextLimits.weightOf(draft.path), place);
        if (++entityCount > TextLimits.MAX_ENTITIES) {
            throw problems.stop(
                    place,
                    "The definitions have too many entities once prefabs are expanded: limit=" + TextLimits.MAX_ENTITIES
                            + ". Keep a level of that size as a binary Scene.");
        }
    }

    /** Says that the definition at hand contains itself. That has been reported. */
    static final class Loop extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
