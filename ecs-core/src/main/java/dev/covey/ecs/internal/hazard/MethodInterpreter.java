package dev.covey.ecs.internal.hazard;

import java.util.List;
import java.util.Objects;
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

/** Runs instructions on {@link FlowValue}, and records a step for each that does something. */
final class MethodInterpreter {
    private final Flow flow;
    private final TypeFacts types;
    private final FieldFlow fields;
    private final CallResolver calls;

    MethodInterpreter(Flow flow, TypeFacts types, FieldFlow fields, CallResolver calls) {
        this.flow = flow;
        this.types = types;
        this.fields = fields;
        this.calls = calls;
    }

    void interpret(Activation activation, ValueNode node) {
        List<FlowValue> inputs = node.inputs.stream().map(activation::valueOf).toList();
        AbstractInsnNode instruction = node.instruction;
        if (instruction == null || copies(instruction)) {
            inputs.forEach(input -> activation.add(node, input));
        } else if (instruction.getOpcode() == Opcodes.ARETURN) {
            activation.result.add(inputs.get(0));
        } else if (hasStep(instruction)) {
            // It may be interpreted again, with more values, and the last time counts.
            Step step = new Step(activation, node);
            activation.steps.put(instruction, step);
            activation.add(node, run(step, inputs));
        } else {
            activation.add(node, evaluate(instruction, inputs));
        }
    }

    private static boolean copies(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode == Opcodes.ALOAD || opcode == Opcodes.ASTORE || (opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP);
    }

    private static boolean hasStep(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode == Opcodes.AALOAD
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.INVOKEDYNAMIC);
    }

    private FlowValue evaluate(AbstractInsnNode instruction, List<FlowValue> operands) {
        return switch (instruction.getOpcode()) {
            case Opcodes.LDC -> constant(((LdcInsnNode) instruction).cst);
            case Opcodes.CHECKCAST -> types.cast(operands.get(0), ((TypeInsnNode) instruction).desc);
            case Opcodes.NEW -> types.make(instruction, ((TypeInsnNode) instruction).desc);
            case Opcodes.NEWARRAY -> types.make(instruction, "[I"); // Which primitive makes no difference.
            case Opcodes.ANEWARRAY ->
                types.make(instruction, "[" + Type.getObjectType(((TypeInsnNode) instruction).desc));
            case Opcodes.MULTIANEWARRAY -> FlowValue.unknown(Type.getType(((MultiANewArrayInsnNode) instruction).desc));
            default -> FlowValue.NONE;
        };
    }

    private static FlowValue constant(Object value) {
        if (value instanceof String text) {
            FlowValue string = FlowValue.unknown(Type.getType(String.class));
            return text.contains("%") ? string.plus(FlowValue.of(new Origin.Format(text))) : string;
        }
        return value instanceof Number ? FlowValue.NONE : FlowValue.of(new Origin.Unknown(ClassFiles.OBJECT));
    }

    private FlowValue run(Step step, List<FlowValue> operands) {
        if (step.instruction instanceof MethodInsnNode method) {
            Call call = new Call(method.getOpcode(), method.owner, method.name, method.desc);
            FlowValue result = calls.call(call, operands, step);
            return FlowValue.isReference(call.result()) ? result : FlowValue.NONE;
        } else if (step.instruction instanceof InvokeDynamicInsnNode site) {
            return link(site, operands, step);
        } else if (step.instruction instanceof FieldInsnNode field) {
            return access(field, operands, step);
        } else if (step.instruction.getOpcode() == Opcodes.AALOAD) {
            return flow.elementsOf(operands.get(0), step);
        }
        step.change(operands.get(0));
        flow.addElements(operands.get(0), operands.get(2));
        return FlowValue.NONE;
    }

    private FlowValue access(FieldInsnNode field, List<FlowValue> operands, Step step) {
        if (field.getOpcode() == Opcodes.GETSTATIC) {
            return fields.readStatic(field, step);
        } else if (field.getOpcode() == Opcodes.GETFIELD) {
            return fields.read(field, operands.get(0), step);
        } else if (field.getOpcode() == Opcodes.PUTSTATIC) {
            fields.writeStatic(field, operands.get(0), step);
        } else {
            fields.write(field, operands.get(0), operands.get(1), step);
        }
        return FlowValue.NONE;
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
        ClassNode owner = step.activation.code.owner();
        for (RecordComponentNode component :
                Objects.requireNonNullElse(owner.recordComponents, List.<RecordComponentNode>of())) {
            FieldInsnNode field = new FieldInsnNode(Opcodes.GETFIELD, owner.name, component.name, component.descriptor);
            calls.conversions().convert(kind, Type.getType(field.desc), fields.read(field, record, step), step);
        }
    }
}
