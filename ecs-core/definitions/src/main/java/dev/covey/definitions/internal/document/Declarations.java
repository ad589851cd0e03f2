package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextPlace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The definitions of all sources by name, each with what every source says of it. */
final class Declarations {
    private final ProblemList problems;
    private final Map<String, Declaration> byName = new TreeMap<>();
    private boolean whole = true;

    Declarations(ProblemList problems) {
        this.problems = problems;
    }

    Collection<Declaration> all() {
        return byName.values();
    }

    /** Notes that a file could not be parsed, so that a name which seems unknown is no news. */
    void markIncomplete() {
        whole = false;
    }

    boolean isComplete() {
        return whole;
    }

    /** Adds the documents of one source. Its removals come first, so the names of its files decide nothing. */
    void addSource(List<TextNode> documents) {
        List<Map<String, TextNode>> files = new ArrayList<>();
        documents.forEach(document -> files.add(problems.members(document, Keywords.OF_FILE)));
        Set<String> removed = new HashSet<>();
        for (Map<String, TextNode> file : files) {
            problems.names(file.get(Keywords.WITHOUT)).stream()
                    .filter(name -> find(name) != null)
                    .forEach(name -> removed.add(name.text()));
        }
        byName.keySet().removeAll(removed);
        Map<String, TextPlace> inThisSource = new HashMap<>();
        for (Map<String, TextNode> file : files) {
            problems.members(file.get(Keywords.PREFABS)).forEach((name, body) -> add(name, false, body, inThisSource));
            problems.members(file.get(Keywords.SCENES)).forEach((name, body) -> add(name, true, body, inThisSource));
        }
    }

    /** Returns a definition, or reports that there is none. */
    @Nullable
    Declaration find(TextNode.Scalar name) {
        Declaration found = byName.get(name.text());
        if (found == null && whole) {
            problems.unknown(name.place(), "definition", name.text(), byName.keySet());
        }
        return found;
    }

    private void add(String name, boolean isScene, TextNode body, Map<String, TextPlace> inThisSource) {
        TextPlace twin = inThisSource.putIfAbsent(name, body.place());
        if (twin != null) {
            problems.add(
                    body.place(),
                    "This name is already defined at " + twin + ". Rename one, or patch it from a later folder.");
        } else if (Keywords.requireName(name, body.place(), problems)) {
            Declaration declaration =
                    byName.computeIfAbsent(name, unused -> new Declaration(name, isScene, body.place()));
            if (declaration.isScene == isScene) {
                declaration.add(problems.members(body, isScene ? Keywords.OF_SCENE : Keywords.OF_PREFAB));
            } else {
                problems.add(
                        body.place(),
                        "This name is a " + (isScene ? "prefab" : "scene") + " at " + declaration.place
                                + ". Rename one.");
            }
        }
    }

    /** One definition, as the sources wrote it. */
    final class Declaration {
        final String name;
        final boolean isScene;
        final TextPlace place;
        final List<Map<String, TextNode>> bodies = new ArrayList<>();

        @Nullable
        TextNode parent;

        boolean isAbstract;

        private Declaration(String name, boolean isScene, TextPlace place) {
            this.name = name;
            this.isScene = isScene;
            this.place = place;
        }

        private void add(Map<String, TextNode> body) {
            bodies.add(body);
            parent = body.getOrDefault(Keywords.EXTENDS, parent);
            isAbstract = problems.flag(body.get(Keywords.ABSTRACT), isAbstract);
        }
    }
}
