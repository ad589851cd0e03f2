package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.internal.hazard.Flow.Slot;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * A method as it runs with certain arguments, and what each of its nodes can hold. Values only grow. A node is <i>stale</i>
 * until it has been interpreted with the latest of what it reads.
 */
final class Activation {
    /** The depth of code that the simulation runs, whose calls are followed to the end. */
    static final int UNLIMITED = Integer.MAX_VALUE;

    final MethodCode code;

    /** How many more calls deep it is followed. Code that is read only to learn what a field holds has a limit. */
    final int depth;

    final ValueGraph graph;
    final Slot result;

    /** What each instruction did when it was last interpreted, in the order of the code. */
    final Map<AbstractInsnNode, Step> steps = new LinkedHashMap<>();

    private final FlowValue[] values;
    private final BitSet stale = new BitSet();
    private int position;
    private @Nullable Set<Origin.Field> allChanges;

    Activation(MethodCode code, int depth, ValueGraph graph, Slot result) {
        this.code = code;
        this.depth = depth;
        this.graph = graph;
        this.result = result;
        values = new FlowValue[graph.nodes().size()];
        Arrays.fill(values, FlowValue.NONE);
        stale.set(0, values.length);
        graph.exceptions().forEach((node, type) -> add(node, FlowValue.of(new Origin.Unknown(type))));
    }

    FlowValue valueOf(ValueNode node) {
        return values[node.index];
    }

    void add(ValueNode node, FlowValue more) {
        if (!valueOf(node).includes(more)) {
            values[node.index] = valueOf(node).plus(more);
            node.users.forEach(this::markStale);
        }
    }

    void markStale(ValueNode node) {
        stale.set(node.index);
    }

    boolean hasStale() {
        return !stale.isEmpty();
    }

    /** Goes on to the end before it starts again, so that one more round serves all that changed behind it. */
    ValueNode takeStale() {
        int next = stale.nextSetBit(position);
        position = next >= 0 ? next : stale.nextSetBit(0);
        stale.clear(position);
        return graph.nodes().get(position);
    }

    int calleeDepth() {
        return depth == UNLIMITED ? UNLIMITED : depth - 1;
    }

    /** Returns the static fields that it changes, or that anything which it calls does. The flow must be solved. */
    Set<Origin.Field> allChanges() {
        if (allChanges == null) {
            allChanges = withCallees().stream()
                    .flatMap(callee -> callee.steps.values().stream())
                    .flatMap(step -> step.changes.stream())
                    .collect(Collectors.toSet());
        }
        return allChanges;
    }

    /** Returns this and all that it calls. */
    Set<Activation> withCallees() {
        Set<Activation> all = new LinkedHashSet<>(List.of(this));
        Queue<Activation> waiting = new ArrayDeque<>(all);
        while (!waiting.isEmpty()) {
            for (Step step : waiting.remove().steps.values()) {
                step.callees.stream().filter(all::add).forEach(waiting::add);
            }
        }
        return all;
    }
}
