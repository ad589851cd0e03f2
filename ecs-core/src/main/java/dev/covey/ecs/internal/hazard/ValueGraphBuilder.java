package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.error.CoveyException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * Makes a method's {@link ValueGraph}, visiting each instruction once. A variable gets a join only at the blocks from
 * which it can still be read. ASM's {@code Analyzer} would merge every variable at every instruction, dead or not, and go
 * over the rest of the method again for each that changed.
 */
final class ValueGraphBuilder {
    /** Knows the size of each instruction's result. It never looks at its operands. */
    private static final BasicInterpreter SIZES = new BasicInterpreter();

    private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

    private final MethodCode code;
    private final Map<Block, BlockValues> reached = new HashMap<>();
    private final Set<Block> handlers = new HashSet<>();
    private final Queue<BlockValues> unread = new ArrayDeque<>();
    private final Queue<Variable> unconnected = new ArrayDeque<>();
    private final Map<AbstractInsnNode, ValueNode> byInstruction = new HashMap<>();
    private final Map<Integer, ValueNode> parameters = new LinkedHashMap<>();
    private final Map<ValueNode, String> exceptions = new LinkedHashMap<>();
    private final BitSet inExpression = new BitSet();

    private ValueGraphBuilder(MethodCode code) {
        this.code = code;
    }

    static ValueGraph build(MethodCode code) {
        try {
            return new ValueGraphBuilder(code).build();
        } catch (AnalyzerException | IndexOutOfBoundsException e) {
            throw new CoveyException("Cannot follow the code of " + code + ": " + e.getMessage(), e);
        }
    }

    private ValueGraph build() throws AnalyzerException {
        int variable = 0;
        for (Type type : code.asCall().operands()) {
            parameters.put(variable, new ValueNode(null, type.getSize()));
            variable += type.getSize();
        }
        List<Block> blocks = Block.allOf(code.method());
        if (!blocks.isEmpty()) {
            enter(blocks.get(0), List.of());
        }
        while (!unread.isEmpty()) {
            unread.remove().read();
        }
        while (!unconnected.isEmpty()) {
            connect(unconnected.remove());
        }
        List<ValueNode> nodes = new ArrayList<>(parameters.values());
        nodes.addAll(exceptions.keySet());
        for (BlockValues values : valuesOf(blocks.stream())) {
            nodes.addAll(values.stack);
            nodes.addAll(values.variables.values());
            nodes.addAll(values.results);
        }
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).index = i;
        }
        return new ValueGraph(blocks, nodes, byInstruction, List.copyOf(parameters.values()), exceptions, inExpression);
    }

    private void enter(Block block, List<ValueNode> stack) {
        BlockValues values = reached.computeIfAbsent(block, unused -> {
            BlockValues created = new BlockValues(block);
            stack.forEach(value -> created.stack.add(new ValueNode(null, value.getSize())));
            unread.add(created);
            return created;
        });
        for (int i = 0; i < stack.size(); i++) {
            values.stack.get(i).addInput(stack.get(i));
        }
    }

    private void enterHandler(Block handler) {
        if (handlers.add(handler)) {
            for (String type : handler.caughtTypes) {
                ValueNode exception = new ValueNode(null, 1);
                exceptions.put(exception, type);
                enter(handler, List.of(exception));
            }
        }
    }

    /** Gives a variable's join what the variable can hold on each way into its block. */
    private void connect(Variable variable) {
        int number = variable.number();
        Block block = variable.block();
        ValueNode parameter = parameters.get(number);
        if (block.start == 0 && parameter != null) {
            variable.join().addInput(parameter);
        }
        for (BlockValues before : valuesOf(block.predecessors.stream())) {
            variable.join().addInput(before.latest(number));
        }
        // An exception can come before any of a block's stores, or after any.
        for (BlockValues thrower : valuesOf(block.guarded.stream())) {
            variable.join().addInput(thrower.first(number));
            thrower.storesTo(number).forEach(variable.join()::addInput);
        }
    }

    private List<BlockValues> valuesOf(Stream<Block> blocks) {
        return blocks.map(reached::get).filter(Objects::nonNull).toList();
    }

    /** A variable as a block starts. */
    private record Variable(Block block, int number, ValueNode join) {}

    /** The nodes of one block. ASM's frame moves them on the stack, and calls back for each that an instruction makes. */
    private final class BlockValues extends Interpreter<ValueNode> {
        private final Block block;
        private final List<ValueNode> stack = new ArrayList<>();
        private final Map<Integer, ValueNode> variables = new LinkedHashMap<>();
        private final Map<Integer, List<ValueNode>> stores = new HashMap<>();
        private final List<ValueNode> results = new ArrayList<>();

        BlockValues(Block block) {
            super(Opcodes.ASM9);
            this.block = block;
        }

        void read() throws AnalyzerException {
            Frame<ValueNode> frame = new Frame<>(0, code.method().maxStack);
            stack.forEach(frame::push);
            for (int i = block.start; i < block.end; i++) {
                inExpression.set(i, frame.getStackSize() > 0);
                execute(code.method().instructions.get(i), frame);
            }
            List<ValueNode> left = IntStream.range(0, frame.getStackSize())
                    .mapToObj(frame::getStack)
                    .toList();
            block.successors.forEach(next -> enter(next, left));
            block.handlers.forEach(ValueGraphBuilder.this::enterHandler);
        }

        ValueNode first(int variable) {
            return variables.computeIfAbsent(variable, unused -> {
                ValueNode join = new ValueNode(null, 1);
                unconnected.add(new Variable(block, variable, join));
                return join;
            });
        }

        ValueNode latest(int variable) {
            List<ValueNode> own = storesTo(variable);
            return own.isEmpty() ? first(variable) : own.get(own.size() - 1);
        }

        List<ValueNode> storesTo(int variable) {
            return stores.getOrDefault(variable, List.of());
        }

        private void execute(AbstractInsnNode instruction, Frame<ValueNode> frame) throws AnalyzerException {
            int opcode = instruction.getOpcode();
            if (opcode < 0 || opcode == Opcodes.RET) {
                return;
            }
            if (instruction instanceof IincInsnNode increment) {
                store(instruction, increment.var, latest(increment.var));
            } else if (!(instruction instanceof VarInsnNode use)) {
                frame.execute(instruction, this);
            } else if (opcode >= Opcodes.ISTORE) {
                store(instruction, use.var, frame.pop());
            } else {
                int size = opcode == Opcodes.LLOAD || opcode == Opcodes.DLOAD ? 2 : 1;
                frame.push(add(instruction, size, List.of(latest(use.var))));
            }
        }

        private void store(AbstractInsnNode instruction, int variable, ValueNode value) {
            stores.computeIfAbsent(variable, unused -> new ArrayList<>()).add(add(instruction, 1, List.of(value)));
        }

        private ValueNode add(AbstractInsnNode instruction, int size, List<? extends ValueNode> inputs) {
            ValueNode node = new ValueNode(instruction, size);
            inputs.forEach(node::addInput);
            results.add(node);
            byInstruction.put(instruction, node);
            return node;
        }

        @Override
        public ValueNode newOperation(AbstractInsnNode instruction) throws AnalyzerException {
            return add(instruction, sizeOf(SIZES.newOperation(instruction)), List.of());
        }

        @Override
        public ValueNode copyOperation(AbstractInsnNode instruction, ValueNode value) {
            return add(instruction, value.getSize(), List.of(value));
        }

        @Override
        public ValueNode unaryOperation(AbstractInsnNode instruction, ValueNode value) throws AnalyzerException {
            return add(instruction, sizeOf(SIZES.unaryOperation(instruction, ANY)), List.of(value));
        }

        @Override
        public ValueNode binaryOperation(AbstractInsnNode instruction, ValueNode left, ValueNode right)
                throws AnalyzerException {
            return add(instruction, sizeOf(SIZES.binaryOperation(instruction, ANY, ANY)), List.of(left, right));
        }

        @Override
        public ValueNode ternaryOperation(
                AbstractInsnNode instruction, ValueNode array, ValueNode index, ValueNode element) {
            return add(instruction, 1, List.of(array, index, element));
        }

        @Override
        public ValueNode naryOperation(AbstractInsnNode instruction, List<? extends ValueNode> operands)
                throws AnalyzerException {
            return add(instruction, sizeOf(SIZES.naryOperation(instruction, List.of())), operands);
        }

        @Override
        public void returnOperation(AbstractInsnNode instruction, ValueNode value, @Nullable ValueNode expected) {
            // The frame has already called unaryOperation for it.
        }

        @Override
        public ValueNode newValue(@Nullable Type type) {
            throw new UnsupportedOperationException("Only a frame with variables asks for this.");
        }

        @Override
        public ValueNode merge(ValueNode one, ValueNode other) {
            throw new UnsupportedOperationException("Frames are never merged.");
        }

        private static int sizeOf(@Nullable BasicValue result) {
            return result == null ? 1 : result.getSize();
        }
    }
}
