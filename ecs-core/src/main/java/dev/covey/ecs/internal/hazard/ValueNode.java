package dev.covey.ecs.internal.hazard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.analysis.Value;

/**
 * One value in a {@link ValueGraph}. The inputs of an instruction's node are its operands, and that of a load is the
 * variable. A node with no instruction is a <i>join</i>, which is any of its inputs, or comes from outside the method.
 */
final class ValueNode implements Value {
    final @Nullable AbstractInsnNode instruction;
    final List<ValueNode> inputs = new ArrayList<>(1);
    final List<ValueNode> users = new ArrayList<>(1);

    /** Its place among the nodes of its graph, which is set once they are all there. */
    int index;

    private final int size;

    ValueNode(@Nullable AbstractInsnNode instruction, int size) {
        this.instruction = instruction;
        this.size = size;
    }

    void addInput(ValueNode input) {
        inputs.add(input);
        input.users.add(this);
    }

    /** Returns the instructions that can have given it its first input. For a load, those are stores. */
    Set<AbstractInsnNode> sources() {
        return beyondJoins(inputs.stream().limit(1).toList(), join -> join.inputs);
    }

    /** Returns the instructions that can get its value. For a store, those are loads. */
    Set<AbstractInsnNode> readers() {
        return beyondJoins(users, join -> join.users);
    }

    @Override
    public int getSize() {
        return size;
    }

    private static Set<AbstractInsnNode> beyondJoins(List<ValueNode> first, Function<ValueNode, List<ValueNode>> next) {
        Set<AbstractInsnNode> found = new LinkedHashSet<>();
        Set<ValueNode> joins = new HashSet<>();
        Queue<ValueNode> waiting = new ArrayDeque<>(first);
        while (!waiting.isEmpty()) {
            ValueNode node = waiting.remove();
            if (node.instruction != null) {
                found.add(node.instruction);
            } else if (joins.add(node)) {
                waiting.addAll(next.apply(node));
            }
        }
        return found;
    }
}
