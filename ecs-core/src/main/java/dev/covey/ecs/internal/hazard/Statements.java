package dev.covey.ecs.internal.hazard;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;

/** Cuts a method into statements, and tells which of them matter to a result. A statement starts on an empty stack. */
final class Statements {
    private final MethodCode code;
    private final ValueGraph graph;
    private final InsnList instructions;
    private final BitSet returning = new BitSet();

    Statements(MethodCode code, ValueGraph graph) {
        this.code = code;
        this.graph = graph;
        instructions = code.method().instructions;
        markReturning();
    }

    /** Returns whether every path from an instruction ends in a throw. What goes into an exception is never state. */
    boolean onlyThrows(AbstractInsnNode instruction) {
        return !returning.get(instructions.indexOf(instruction));
    }

    /** Returns whether an instruction starts a {@link SummingLoop}. */
    boolean onlySums(AbstractInsnNode instruction, ClassFiles classes) {
        return new SummingLoop(code, graph, classes).startsAt(instruction);
    }

    /** Returns the statements of some instructions, with those that compute or fill the local variables that they use. */
    Stream<AbstractInsnNode> slice(List<AbstractInsnNode> seeds) {
        BitSet chosen = new BitSet();
        Set<AbstractInsnNode> stores = new HashSet<>();
        Queue<AbstractInsnNode> waiting = new ArrayDeque<>(seeds);
        while (!waiting.isEmpty()) {
            int at = instructions.indexOf(waiting.remove());
            if (chosen.get(at)) {
                continue;
            }
            int start = graph.inExpression().previousClearBit(at);
            int end = graph.inExpression().nextClearBit(at + 1);
            chosen.set(start, end);
            for (AbstractInsnNode store : storesLoadedIn(start, end)) {
                if (stores.add(store)) {
                    waiting.add(store);
                    // Whatever loads an object may fill it.
                    waiting.addAll(store.getOpcode() == Opcodes.ASTORE ? graph.readersOf(store) : Set.of());
                }
            }
        }
        return chosen.stream().mapToObj(instructions::get);
    }

    private List<AbstractInsnNode> storesLoadedIn(int start, int end) {
        return IntStream.range(start, end)
                .mapToObj(instructions::get)
                .filter(load -> load.getOpcode() >= Opcodes.ILOAD && load.getOpcode() <= Opcodes.ALOAD)
                .flatMap(load -> graph.sourcesOf(load).stream())
                .toList();
    }

    private void markReturning() {
        Queue<Block> waiting = new ArrayDeque<>(graph.blocks());
        waiting.removeIf(block -> !Block.returns(instructions.get(block.end - 1)));
        while (!waiting.isEmpty()) {
            Block next = waiting.remove();
            if (!returning.get(next.start)) {
                returning.set(next.start, next.end);
                waiting.addAll(next.predecessors);
            }
        }
    }
}
