package dev.covey.ecs.internal.hazard;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Recognises a for-each loop that only adds up {@code int} or {@code long} locals. Their addition wraps, so the sums are
 * the same in any order. That holds if the loop visits every element, changes nothing but locals, and no round can see
 * what another computed. A loop in any other shape than javac's is not recognised.
 */
final class SummingLoop {
    // Store the iterator, load it, hasNext, leave if not, load it, next.
    private static final List<Integer> HEADER = List.of(
            Opcodes.ASTORE,
            Opcodes.ALOAD,
            Opcodes.INVOKEINTERFACE,
            Opcodes.IFEQ,
            Opcodes.ALOAD,
            Opcodes.INVOKEINTERFACE);
    private static final Set<Integer> ADDITIONS = Set.of(Opcodes.IADD, Opcodes.LADD, Opcodes.ISUB, Opcodes.LSUB);
    private static final Pattern GETTER = Pattern.compile(
            "java/lang/(Boolean|Character|Byte|Short|Integer|Long)\\.\\w+Value|java/util/Map\\$Entry\\.get(Key|Value)");

    private final MethodCode code;
    private final ValueGraph graph;
    private final ClassFiles classes;

    SummingLoop(MethodCode code, ValueGraph graph, ClassFiles classes) {
        this.code = code;
        this.graph = graph;
        this.classes = classes;
    }

    /** Returns whether an instruction is the call of {@code iterator()} with which such a loop starts. */
    boolean startsAt(AbstractInsnNode start) {
        List<AbstractInsnNode> rest = realFrom(start.getNext()).toList();
        // A handler could see the sums of the rounds before an exception.
        if (!isCall(start, "iterator")
                || !code.method().tryCatchBlocks.isEmpty()
                || !rest.stream()
                        .limit(HEADER.size())
                        .map(AbstractInsnNode::getOpcode)
                        .toList()
                        .equals(HEADER)
                || !isCall(rest.get(2), "hasNext")
                || !isCall(rest.get(5), "next")
                || !graph.readersOf(rest.get(0)).equals(Set.of(rest.get(1), rest.get(4)))) {
            return false;
        }
        AbstractInsnNode head = rest.get(1);
        int end = rest.size() - 1;
        while (end >= HEADER.size()
                && !(rest.get(end).getOpcode() == Opcodes.GOTO
                        && targetOf(rest.get(end)).equals(head))) {
            end--;
        }
        List<AbstractInsnNode> body = rest.subList(HEADER.size(), end + 1);
        return !body.isEmpty() && body.stream().allMatch(each -> isAllowed(each, head, body));
    }

    private boolean isAllowed(AbstractInsnNode instruction, AbstractInsnNode head, List<AbstractInsnNode> body) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof JumpInsnNode) {
            return targetOf(instruction).equals(head)
                    || body.indexOf(targetOf(instruction)) > body.indexOf(instruction);
        } else if (instruction instanceof MethodInsnNode call) {
            return GETTER.matcher(call.owner + "." + call.name).matches() || isAccessor(call);
        } else if (opcode == Opcodes.IINC || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)) {
            return isTemporary(instruction, body) || isSum(variableOf(instruction), body);
        }
        // Constants, loads, arithmetic and comparisons. Not what copies or swaps on the stack, which could leak a sum.
        return opcode <= Opcodes.SALOAD
                || (opcode >= Opcodes.IADD && opcode <= Opcodes.DCMPG)
                || Set.of(Opcodes.CHECKCAST, Opcodes.GETFIELD, Opcodes.GETSTATIC, Opcodes.ARRAYLENGTH)
                        .contains(opcode);
    }

    /** Returns whether a store is read only later in its own round. A parameter has a first value that no store shows. */
    private boolean isTemporary(AbstractInsnNode store, List<AbstractInsnNode> body) {
        int parameterSlots =
                code.asCall().operands().stream().mapToInt(Type::getSize).sum();
        return store.getOpcode() != Opcodes.IINC
                && variableOf(store) >= parameterSlots
                && graph.readersOf(store).stream()
                        .allMatch(load ->
                                body.contains(load) && graph.sourcesOf(load).size() == 1);
    }

    /** Returns whether the loop uses a variable for nothing but {@code sum += term}, {@code sum -= term} and {@code sum++}. */
    private boolean isSum(int variable, List<AbstractInsnNode> body) {
        List<AbstractInsnNode> uses = body.stream()
                .filter(each -> each instanceof VarInsnNode use && use.var == variable)
                .toList();
        Set<AbstractInsnNode> updates = new HashSet<>();
        for (AbstractInsnNode use : uses) {
            if (use.getOpcode() >= Opcodes.ISTORE) {
                firstOperandOf(use)
                        .filter(sum -> ADDITIONS.contains(sum.getOpcode()))
                        .flatMap(this::firstOperandOf)
                        .filter(uses::contains)
                        // With a step in between, as in sum += sum++, the store would undo that step.
                        .filter(load -> body.subList(body.indexOf(load), body.indexOf(use)).stream()
                                .noneMatch(IincInsnNode.class::isInstance))
                        .ifPresent(load -> updates.addAll(List.of(load, use)));
            }
        }
        return updates.containsAll(uses);
    }

    /** Returns whether a call only reads a field of a record. */
    private boolean isAccessor(MethodInsnNode call) {
        return (classes.isSubtype(call.owner, "java/lang/Record") || KotlinCode.isDataClass(call.owner, classes))
                && classes.resolve(new Call(call.getOpcode(), call.owner, call.name, call.desc))
                        .map(accessor -> realFrom(accessor.method().instructions.getFirst())
                                .map(AbstractInsnNode::getOpcode)
                                .toList())
                        .filter(opcodes -> opcodes.size() == 3 && opcodes.get(1) == Opcodes.GETFIELD)
                        .isPresent();
    }

    /** Returns the instruction that pushed another's first operand, if only one can have. */
    private Optional<AbstractInsnNode> firstOperandOf(AbstractInsnNode instruction) {
        Set<AbstractInsnNode> sources = graph.sourcesOf(instruction);
        return sources.size() == 1 ? sources.stream().findFirst() : Optional.empty();
    }

    private static int variableOf(AbstractInsnNode instruction) {
        return instruction instanceof IincInsnNode step ? step.var : ((VarInsnNode) instruction).var;
    }

    private static boolean isCall(AbstractInsnNode instruction, String name) {
        return instruction instanceof MethodInsnNode call && call.name.equals(name);
    }

    private static AbstractInsnNode targetOf(AbstractInsnNode jump) {
        return realFrom(((JumpInsnNode) jump).label).findFirst().orElseThrow();
    }

    /** Returns the instructions from one on, without labels and line numbers. */
    private static Stream<AbstractInsnNode> realFrom(@Nullable AbstractInsnNode first) {
        return Stream.iterate(first, Objects::nonNull, AbstractInsnNode::getNext)
                .filter(each -> each.getOpcode() >= 0);
    }
}
