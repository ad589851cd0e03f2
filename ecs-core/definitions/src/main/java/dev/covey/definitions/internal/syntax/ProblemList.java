package dev.covey.definitions.internal.syntax;

import dev.covey.definitions.DefinitionException;
import dev.covey.definitions.DefinitionException.Problem;
import dev.covey.ecs.error.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers all that is wrong with some files. A fault in a parent is met once for each heir, and listed once. */
public final class ProblemList {
    private static final int MAX_QUOTED = 100;

    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Spelling spelling = new Spelling();

    public static String quote(String text) {
        return Text.quote(text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text);
    }

    public void add(TextPlace place, String message) {
        problems.add(new Problem(place.file(), place.line(), place.path(), message));
        if (problems.size() == TextLimits.MAX_PROBLEMS) {
            throw stop(place, "There may be more problems: limit=" + TextLimits.MAX_PROBLEMS + ". Fix these first.");
        }
    }

    public void expected(String wanted, TextNode found) {
        add(found.place(), "Expected " + wanted + ", but found " + found.describe() + ".");
    }

    /** Reports a name that is none of the valid ones, with the nearest of those. */
    public void unknown(TextPlace place, String what, String name, Collection<String> valid) {
        add(place, "There is no " + what + " " + quote(name) + "." + spelling.hint(name, valid));
    }

    /** Returns an exception with the problems so far, and a last one after which reading cannot go on. */
    public DefinitionException stop(TextPlace place, String message) {
        List<Problem> all = sorted();
        all.add(new Problem(place.file(), place.line(), place.path(), message));
        return new DefinitionException(all);
    }

    public boolean isEmpty() {
        return problems.isEmpty();
    }

    public void requireNone() {
        if (!isEmpty()) {
            throw new DefinitionException(sorted());
        }
    }

    /** Returns an object's members. No value counts as an empty object. */
    public Map<String, TextNode> members(@Nullable TextNode node) {
        if (node instanceof TextNode.Members object) {
            return object.byKey();
        } else if (node != null && !(node instanceof TextNode.Empty)) {
            expected("an object", node);
        }
        return Map.of();
    }

    /** Does what {@link #members(TextNode)} does, and reports each key that is not one of these. */
    public Map<String, TextNode> members(TextNode node, List<String> keys) {
        Map<String, TextNode> members = members(node);
        members.forEach((key, value) -> {
            if (!keys.contains(key)) {
                unknown(value.place(), "key", key, keys);
            }
        });
        return members;
    }

    /** Returns what a key says, or {@code otherwise} if it is missing. */
    public boolean flag(@Nullable TextNode node, boolean otherwise) {
        Boolean given = node instanceof TextNode.Scalar word ? word.truth() : null;
        if (given == null && node != null) {
            expected("true or false", node);
        }
        return given == null ? otherwise : given;
    }

    /** Returns the names in a list of them. A lone name counts as such a list. */
    public List<TextNode.Scalar> names(@Nullable TextNode node) {
        List<TextNode.Scalar> names = new ArrayList<>();
        if (node != null && !(node instanceof TextNode.Empty)) {
            for (TextNode item : node instanceof TextNode.Sequence list ? list.items() : List.of(node)) {
                if (item instanceof TextNode.Scalar name) {
                    names.add(name);
                } else {
                    expected("a name", item);
                }
            }
        }
        return names;
    }

    private List<Problem> sorted() {
        List<Problem> all = new ArrayList<>(problems);
        all.sort(Comparator.comparing(Problem::file).thenComparingInt(Problem::line));
        return all;
    }
}
