package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.value.ValueLayer;
import dev.covey.ecs.save.SceneParts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the names of entities mean in one definition. They are looked up once all its drafts have their places. */
final class References {
    private final ProblemList problems;
    private final Map<String, Integer> outsiders = new LinkedHashMap<>();
    private int memberCount;
    private boolean strict;

    References(ProblemList problems) {
        this.problems = problems;
    }

    /** @param whole whether the definition has all its entities, so that an unknown name is a fault */
    void begin(int members, boolean whole) {
        memberCount = members;
        strict = whole;
    }

    List<String> outsiders() {
        return List.copyOf(outsiders.keySet());
    }

    /** Returns the names of a definition whose root is this draft, wherever that has been nested. */
    ValueLayer.Scope scopeOf(Draft root) {
        return name -> {
            if (name.text().startsWith(Keywords.OUTSIDE)) {
                return SceneParts.entityAt(
                        memberCount + outsiders.computeIfAbsent(name.text(), unused -> outsiders.size()));
            }
            Draft found = find(root, name);
            return found == null ? null : SceneParts.entityAt(found.place);
        };
    }

    @Nullable
    Draft find(Draft root, TextNode.Scalar name) {
        if (name.text().equals(Keywords.ROOT) && root.place != Draft.NO_PLACE) {
            return root;
        }
        Draft at = root;
        for (String step : name.text().split("/", -1)) {
            Draft child = at.children.get(step);
            if (child == null) {
                if (strict) {
                    problems.unknown(
                            name.place(),
                            "entity",
                            step,
                            at.children.isEmpty() ? List.of(Keywords.ROOT) : at.children.keySet());
                }
                return null;
            }
            at = child;
        }
        return at;
    }
}
