package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.error.CoveyException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.RecordComponentNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Runs one activation's instructions on {@link FlowValue}, and records a step for each that does something. */
final class MethodInterpreter extends Interpreter<FlowValue> {
    /** Knows the size of each instruction's result. It never looks at its operands. */
    private static final BasicInterpreter SIZES = new BasicInterpreter();

    private final Activation activation;
    private final Flow flow;
    private final TypeFacts types;
    private final FieldFlow fields;
    private final CallResolver calls;
    private int parameters;

    MethodInterpreter(Activation activation, Flow flow, TypeFacts types, FieldFlow fields, CallResolver calls) {
        super(Opcodes.ASM9);
        this.activation = activation;
        this.flow = flow;
        this.types = types;
        this.fields = fields;
        this.calls = calls;
    }

    void run() {
        MethodCode code = activation.code;
        try {
            new Analyzer<>(this).analyze(code.owner().name, code.method());
        } catch (AnalyzerException e) {
            throw new CoveyException("Cannot follow the code of " + code + ": " + e.getMessage(), e);
        }
    }

    @Override
    public @Nullable FlowValue newValue(@Nullable Type type) {
        if (type == null) {
            return FlowValue.NONE;
        }
        return type.getSort() == Type.VOID ? null : FlowValue.unknown(type);
    }

    @Override
    public FlowValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return activation.arguments.get(parameters++).read(activation).sized(type);
    }

    @Override
    public @Nullable FlowValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        if (instruction instanceof FieldInsnNode field) {
            return fields.readStatic(field, stepAt(instruction));
        } else if (instruction instanceof TypeInsnNode type) {
            return types.make(instruction, type.desc);
        } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
            FlowValue string = FlowValue.unknown(Type.getType(String.class));
            return text.contains("%") ? string.plus(FlowValue.of(new Origin.Format(text))) : string;
        }
        return instruction.getOpcode() == Opcodes.ACONST_NULL ? FlowValue.NONE : like(SIZES.newOperation(instruction));
    }

    @Override
    public FlowValue copyOperation(AbstractInsnNode instruction, FlowValue value) {
        return value;
    }

    @Override
    public @Nullable FlowValue unaryOperation(AbstractInsnNode instruction, FlowValue value) throws AnalyzerException {
        return switch (instruction.getOpcode()) {
            case Opcodes.GETFIELD -> fields.read((FieldInsnNode) instruction, value, stepAt(instruction));
            case Opcodes.PUTSTATIC -> {
                fields.writeStatic((FieldInsnNode) instruction, value, stepAt(instruction));
                yield null;
            }
            case Opcodes.CHECKCAST -> types.cast(value, ((TypeInsnNode) instruction).desc);
            case Opcodes.NEWARRAY -> types.make(instruction, "[I"); // Which primitive makes no difference.
            case Opcodes.ANEWARRAY ->
                types.make(instruction, "[" + Type.getObjectType(((TypeInsnNode) instruction).desc));
            default -> like(SIZES.unaryOperation(instruction, BasicValue.UNINITIALIZED_VALUE));
        };
    }

    @Override
    public @Nullable FlowValue binaryOperation(AbstractInsnNode instruction, FlowValue left, FlowValue right)
            throws AnalyzerException {
        if (instruction instanceof FieldInsnNode field) {
            fields.write(field, left, right, stepAt(instruction));
            return null;
        } else if (instruction.getOpcode() == Opcodes.AALOAD) {
            return flow.elementsOf(left, stepAt(instruction));
        }
        return like(SIZES.binaryOperation(instruction, BasicValue.UNINITIALIZED_VALUE, BasicValue.UNINITIALIZED_VALUE));
    }

    @Override
    public @Nullable FlowValue ternaryOperation(
            AbstractInsnNode instruction, FlowValue array, FlowValue index, FlowValue element) {
        stepAt(instruction).change(array);
        flow.addElements(array, element);
        return null;
    }

    @Override
    public @Nullable FlowValue naryOperation(AbstractInsnNode instruction, List<? extends FlowValue> operands) {
        List<FlowValue> arguments = List.copyOf(operands);
        if (instruction instanceof MethodInsnNode method) {
            Call call = new Call(method.getOpcode(), method.owner, method.name, method.desc);
            return calls.call(call, arguments, stepAt(instruction)).sized(call.result());
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            return link(site, arguments, stepAt(instruction));
        }
        return FlowValue.unknown(Type.getType(((MultiANewArrayInsnNode) instruction).desc));
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, FlowValue value, FlowValue expected) {
        activation.result.add(value);
    }

    @Override
    public FlowValue merge(FlowValue one, FlowValue other) {
        return one.joined(other);
    }

    private FlowValue link(InvokeDynamicInsnNode site, List<FlowValue> arguments, Step step) {
        if (Origin.Lambda.isMadeBy(site)) {
            // Whoever gets a lambda may run it, so making one counts as calling it.
            Origin.Lambda lambda = new Origin.Lambda(site);
            calls.capture(lambda, arguments);
            calls.invoke(lambda, FlowValue.unknown(lambda.parameters()), step);
            return FlowValue.of(lambda);
        } else if (site.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
            Type[] parts = Type.getArgumentTypes(site.desc);
            for (int i = 0; i < parts.length; i++) {
                calls.conversions().convert(Conversions.Kind.TEXT, parts[i], arguments.get(i), step);
            }
        } else if (site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !site.name.equals("equals")) {
            convertRecord(Conversions.Kind.named(site.name), arguments.get(0), step);
        }
        return FlowValue.unknown(Type.getReturnType(site.desc));
    }

    private void convertRecord(Conversions.Kind kind, FlowValue record, Step step) {
        ClassNode owner = activation.code.owner();
        for (RecordComponentNode component :
                Objects.requireNonNullElse(owner.recordComponents, List.<RecordComponentNode>of())) {
            FieldInsnNode field = new FieldInsnNode(Opcodes.GETFIELD, owner.name, component.name, component.descriptor);
            calls.conversions().convert(kind, Type.getType(field.desc), fields.read(field, record, step), step);
        }
    }

    // The analyser may visit an instruction again, with more values, and the last visit counts.
    private Step stepAt(AbstractInsnNode instruction) {
        Step step = new Step(activation, instruction);
        activation.steps.put(instruction, step);
        return step;
    }

    private @Nullable FlowValue like(@Nullable BasicValue value) {
        return value == null ? null : newValue(value.getType());
    }
}
