package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.error.CoveyException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Cuts a method into statements, and tells which of them matter to a result. */
final class Statements {
    private final MethodCode code;
    private final InsnList instructions;
    private final List<@Nullable Frame<SourceValue>> frames;
    private final Map<Integer, List<Integer>> predecessors = new HashMap<>();
    private final BitSet returning = new BitSet();

    /** For each instruction, the index at which its statement starts: the last at which the stack was empty. */
    private final int[] starts;

    Statements(MethodCode code) {
        this.code = code;
        instructions = code.method().instructions;
        try {
            frames = Arrays.asList(
                    new Analyzer<>(new SourceInterpreter()) {
                        @Override
                        protected void newControlFlowEdge(int from, int to) {
                            predecessors
                                    .computeIfAbsent(to, unused -> new ArrayList<>())
                                    .add(from);
                        }
                    }.analyze(code.owner().name, code.method()));
        } catch (AnalyzerException e) {
            throw new CoveyException("Cannot follow the code of " + code + ": " + e.getMessage(), e);
        }
        starts = new int[frames.size()];
        for (int i = 1; i < starts.length; i++) {
            Frame<SourceValue> frame = frames.get(i);
            starts[i] = frame == null || frame.getStackSize() == 0 ? i : starts[i - 1];
        }
        markReturning();
    }

    /** Returns whether every path from an instruction ends in a throw. What goes into an exception is never state. */
    boolean onlyThrows(AbstractInsnNode instruction) {
        return !returning.get(instructions.indexOf(instruction));
    }

    /** Returns whether an instruction starts a {@link SummingLoop}. */
    boolean onlySums(AbstractInsnNode instruction, ClassFiles classes) {
        return new SummingLoop(code, frames, classes).startsAt(instruction);
    }

    /** Returns the statements of some instructions, with those that compute or fill the local variables that they use. */
    Set<AbstractInsnNode> slice(Stream<AbstractInsnNode> seeds) {
        Set<Integer> chosen = seeds.map(this::startOf).collect(Collectors.toCollection(HashSet::new));
        int before = 0;
        while (chosen.size() > before) {
            before = chosen.size();
            Set<AbstractInsnNode> stores =
                    within(chosen).flatMap(this::storesLoadedBy).collect(Collectors.toSet());
            stores.forEach(store -> chosen.add(startOf(store)));
            Stream.of(instructions.toArray())
                    .filter(load -> load.getOpcode() == Opcodes.ALOAD
                            && storesLoadedBy(load).anyMatch(stores::contains))
                    .forEach(load -> chosen.add(startOf(load)));
        }
        return within(chosen).collect(Collectors.toSet());
    }

    private void markReturning() {
        Queue<Integer> waiting = new ArrayDeque<>();
        for (int i = 0; i < starts.length; i++) {
            int opcode = instructions.get(i).getOpcode();
            if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                waiting.add(i);
            }
        }
        while (!waiting.isEmpty()) {
            int next = waiting.remove();
            if (!returning.get(next)) {
                returning.set(next);
                waiting.addAll(predecessors.getOrDefault(next, List.of()));
            }
        }
    }

    private Stream<AbstractInsnNode> storesLoadedBy(AbstractInsnNode instruction) {
        Frame<SourceValue> frame = frames.get(instructions.indexOf(instruction));
        return frame != null && instruction instanceof VarInsnNode load && load.getOpcode() <= Opcodes.ALOAD
                ? frame.getLocal(load.var).insns.stream()
                : Stream.empty();
    }

    private Stream<AbstractInsnNode> within(Set<Integer> statements) {
        return Stream.of(instructions.toArray()).filter(instruction -> statements.contains(startOf(instruction)));
    }

    private int startOf(AbstractInsnNode instruction) {
        return starts[instructions.indexOf(instruction)];
    }
}
