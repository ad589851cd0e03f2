package dev.covey.ecs.internal.hazard;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * A method in static single assignment form: each value is a node, which leads straight to the instructions that use it.
 * So a value that grows costs only those, however long the method is and however many handlers it has.
 *
 * @param nodes in the order of the code, without what cannot be reached
 * @param parameters the receiver first
 * @param exceptions the nodes that handlers start with, and their types
 * @param inExpression the indexes of the instructions before which the stack is not empty
 */
record ValueGraph(
        List<Block> blocks,
        List<ValueNode> nodes,
        Map<AbstractInsnNode, ValueNode> byInstruction,
        List<ValueNode> parameters,
        Map<ValueNode, String> exceptions,
        BitSet inExpression) {

    /** Returns an instruction's {@link ValueNode#sources}. */
    Set<AbstractInsnNode> sourcesOf(AbstractInsnNode instruction) {
        ValueNode node = byInstruction.get(instruction);
        return node == null ? Set.of() : node.sources();
    }

    /** Returns an instruction's {@link ValueNode#readers}. */
    Set<AbstractInsnNode> readersOf(AbstractInsnNode instruction) {
        ValueNode node = byInstruction.get(instruction);
        return node == null ? Set.of() : node.readers();
    }
}
