package dev.covey.definitions.internal.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds one file's tree from a parser's events, and applies the rules that both formats share. */
final class TreeBuilder {
    private final TextPlace file;
    private final ProblemList problems;
    private final ValueBudget budget;
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<TextNode> documents = new ArrayList<>();
    private final Map<String, Anchored> anchors = new HashMap<>();

    TreeBuilder(TextPlace file, ProblemList problems, ValueBudget budget) {
        this.file = file;
        this.problems = problems;
        this.budget = budget;
    }

    List<TextNode> documents() {
        return documents;
    }

    boolean wantsKey() {
        Open holder = open.peek();
        return holder != null && holder.node instanceof TextNode.Members && holder.key == null;
    }

    /** @param merge whether it is YAML's {@code <<}, whose value has members for this object */
    void key(String key, int line, boolean merge) {
        Open holder = open.element();
        holder.key = holder.node.place().child(key, line);
        holder.merges = merge;
        budget.spend(TextLimits.weightOf(key) - 1, holder.key);
    }

    void scalar(@Nullable String text, int line, @Nullable String anchor) {
        TextPlace place = next(line);
        int weight = text == null ? 1 : TextLimits.weightOf(text);
        budget.spend(weight, place);
        add(text == null ? new TextNode.Empty(place) : new TextNode.Scalar(place, text), anchor, weight, 0);
    }

    void begin(boolean object, int line, @Nullable String anchor) {
        TextPlace place = next(line);
        requireNesting(1, place);
        TextNode node = object
                ? new TextNode.Members(place, new LinkedHashMap<>(4))
                : new TextNode.Sequence(place, new ArrayList<>());
        open.push(new Open(node, anchor, budget.spent()));
        budget.spend(1, place);
    }

    void end() {
        Open done = open.pop();
        if (done.node instanceof TextNode.Members object) {
            done.merged.forEach(other -> problems.members(other).forEach(object.byKey()::putIfAbsent));
        }
        add(done.node, done.anchor, budget.spent() - done.spentBefore, done.height + 1);
    }

    /** An alias shares its anchor's tree, and counts as a copy of it. */
    void alias(String anchor, int line) {
        TextPlace place = next(line);
        Anchored target = anchors.get(anchor);
        if (target == null) {
            problems.unknown(place, "finished anchor", anchor, anchors.keySet());
            add(new TextNode.Empty(place), null, 1, 0);
        } else {
            budget.spend(target.weight(), place);
            requireNesting(target.height(), place);
            add(target.node().at(place), null, target.weight(), target.height());
        }
    }

    /** Returns the place of the value that comes next. */
    TextPlace next(int line) {
        Open holder = open.peek();
        if (holder == null) {
            return file.child("", line);
        } else if (holder.node instanceof TextNode.Sequence list) {
            return list.place().child(Integer.toString(list.items().size()), line);
        }
        return holder.key != null ? holder.key : holder.node.place().child("", line);
    }

    private void requireNesting(int more, TextPlace place) {
        if (open.size() + more > TextLimits.MAX_NESTING) {
            throw problems.stop(
                    file.child("", place.line()),
                    "Lists and objects nest too deeply: depth=" + (open.size() + more) + " limit="
                            + TextLimits.MAX_NESTING + ".");
        }
    }

    private void add(TextNode node, @Nullable String anchor, long weight, int height) {
        if (anchor != null) {
            anchors.put(anchor, new Anchored(node, weight, height));
        }
        Open holder = open.peek();
        if (holder == null) {
            documents.add(node);
            return;
        }
        holder.height = Math.max(holder.height, height);
        holder.key = null;
        if (holder.node instanceof TextNode.Sequence list) {
            list.items().add(node);
        } else if (holder.merges) {
            holder.merged.addAll(node instanceof TextNode.Sequence several ? several.items() : List.of(node));
        } else {
            TextNode first = ((TextNode.Members) holder.node)
                    .byKey()
                    .putIfAbsent(node.place().key(), node);
            if (first != null) {
                problems.add(
                        node.place(),
                        "This key is already on line " + first.place().line() + ". Keep one of the two.");
            }
        }
    }

    private record Anchored(TextNode node, long weight, int height) {}

    /** A list or object that has not ended yet. */
    private static final class Open {
        final TextNode node;
        final @Nullable String anchor;
        final long spentBefore;
        final List<TextNode> merged = new ArrayList<>();

        @Nullable
        TextPlace key;

        boolean merges;
        int height;

        Open(TextNode node, @Nullable String anchor, long spentBefore) {
            this.node = node;
            this.anchor = anchor;
            this.spentBefore = spentBefore;
        }
    }
}
