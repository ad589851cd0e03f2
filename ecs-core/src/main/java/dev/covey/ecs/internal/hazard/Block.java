package dev.covey.ecs.internal.hazard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Instructions that are entered only at the first, left only at the last or by an exception, and share their handlers. */
final class Block {
    final int start;

    /** The index after its last instruction. */
    final int end;

    final Set<Block> successors = new LinkedHashSet<>();
    final Set<Block> predecessors = new LinkedHashSet<>();

    /** The blocks that catch what it throws. */
    final Set<Block> handlers = new LinkedHashSet<>();

    /** The blocks whose exceptions it catches. */
    final Set<Block> guarded = new LinkedHashSet<>();

    final Set<String> caughtTypes = new LinkedHashSet<>();

    private Block(int start, int end) {
        this.start = start;
        this.end = end;
    }

    /** Returns a method's blocks, in the order of its code. */
    static List<Block> allOf(MethodNode method) {
        InsnList code = method.instructions;
        NavigableMap<Integer, Block> blocks = cut(method);
        for (Block block : blocks.values()) {
            AbstractInsnNode last = code.get(block.end - 1);
            targetsOf(last).forEach(label -> block.leadTo(at(code.indexOf(label), blocks)));
            if (last.getOpcode() == Opcodes.RET) {
                // Compilers before Java 6 made a subroutine of a finally block. This lets each return to any caller.
                blocks.values().stream()
                        .filter(next ->
                                next.start > 0 && code.get(next.start - 1).getOpcode() == Opcodes.JSR)
                        .forEach(block::leadTo);
            } else if (goesOn(last) && block.end < code.size()) {
                block.leadTo(at(block.end, blocks));
            }
        }
        for (TryCatchBlockNode range : method.tryCatchBlocks) {
            Block handler = at(code.indexOf(range.handler), blocks);
            handler.caughtTypes.add(range.type == null ? "java/lang/Throwable" : range.type);
            for (Block block : blocks.subMap(code.indexOf(range.start), code.indexOf(range.end))
                    .values()) {
                block.handlers.add(handler);
                handler.guarded.add(block);
            }
        }
        return List.copyOf(blocks.values());
    }

    static boolean returns(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private void leadTo(Block next) {
        successors.add(next);
        next.predecessors.add(this);
    }

    private static Block at(int start, NavigableMap<Integer, Block> blocks) {
        return Objects.requireNonNull(blocks.get(start));
    }

    private static NavigableMap<Integer, Block> cut(MethodNode method) {
        InsnList code = method.instructions;
        BitSet starts = new BitSet();
        starts.set(0);
        starts.set(code.size());
        for (AbstractInsnNode instruction : code) {
            targetsOf(instruction).forEach(label -> starts.set(code.indexOf(label)));
            if (instruction instanceof JumpInsnNode || !goesOn(instruction)) {
                starts.set(code.indexOf(instruction) + 1);
            }
        }
        method.tryCatchBlocks.stream()
                .flatMap(range -> Stream.of(range.start, range.end, range.handler))
                .forEach(label -> starts.set(code.indexOf(label)));
        NavigableMap<Integer, Block> blocks = new TreeMap<>();
        starts.stream()
                .filter(start -> start < code.size())
                .forEach(start -> blocks.put(start, new Block(start, starts.nextSetBit(start + 1))));
        return blocks;
    }

    private static List<LabelNode> targetsOf(AbstractInsnNode instruction) {
        List<LabelNode> targets = new ArrayList<>();
        if (instruction instanceof JumpInsnNode jump) {
            targets.add(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            targets.addAll(table.labels);
            targets.add(table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            targets.addAll(lookup.labels);
            targets.add(lookup.dflt);
        }
        return targets;
    }

    private static boolean goesOn(AbstractInsnNode instruction) {
        return switch (instruction.getOpcode()) {
            case Opcodes.GOTO, Opcodes.JSR, Opcodes.RET, Opcodes.ATHROW -> false;
            case Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH -> false;
            default -> !returns(instruction);
        };
    }
}
