package dev.covey.web.internal.teavm;

import dev.covey.web.internal.jdk.JavaOperators;
import java.util.HashSet;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;

/** Sends the operations that TeaVM's WebAssembly does otherwise than Java to {@link JavaOperators}. */
final class OperatorCorrection implements ClassHolderTransformer {
    private static final MethodReference CHECK_LENGTH = operator("checkLength", int.class, void.class);
    private static final Set<String> UNSIGNED = Set.of("divideUnsigned", "remainderUnsigned");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // TeaVM's own runtime runs before exceptions can be thrown.
        if (type.getName().startsWith("org.teavm.") || type.getName().equals(JavaOperators.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                correct(method.getProgram());
            }
        }
    }

    private static void correct(Program program) {
        Set<Variable> harmless = positiveConstants(program);
        Instructions.of(program, BinaryInstruction.class).stream()
                .filter(operation -> !harmless.contains(operation.getSecondOperand()))
                .forEach(OperatorCorrection::correctDivision);
        Instructions.of(program, NegateInstruction.class).forEach(OperatorCorrection::correctNegation);
        Instructions.of(program, InvokeInstruction.class).forEach(OperatorCorrection::checkUnsignedDivision);
        for (ConstructArrayInstruction creation : Instructions.of(program, ConstructArrayInstruction.class)) {
            if (!harmless.contains(creation.getSize())) {
                creation.insertPrevious(Instructions.call(creation, CHECK_LENGTH, creation.getSize()));
            }
        }
    }

    private static void correctDivision(BinaryInstruction operation) {
        Class<?> type = Instructions.classOf(operation.getOperandType());
        if (operation.getOperation() == BinaryOperation.MODULO) {
            Instructions.replaceByCall(operation, operator("remainder", type, type, type));
        } else if (operation.getOperation() == BinaryOperation.DIVIDE && isWhole(type)) {
            Instructions.replaceByCall(operation, operator("divide", type, type, type));
        }
    }

    private static void correctNegation(NegateInstruction negation) {
        Class<?> type = Instructions.classOf(negation.getOperandType());
        if (!isWhole(type)) {
            Instructions.replaceByCall(
                    negation, negation.getReceiver(), operator("negate", type, type), negation.getOperand());
        }
    }

    private static void checkUnsignedDivision(InvokeInstruction call) {
        MethodReference method = call.getMethod();
        boolean isLong = method.getClassName().equals(Long.class.getName());
        if ((isLong || method.getClassName().equals(Integer.class.getName())) && UNSIGNED.contains(method.getName())) {
            MethodReference check = operator("checkDivisor", isLong ? long.class : int.class, void.class);
            call.insertPrevious(
                    Instructions.call(call, check, call.getArguments().get(1)));
        }
    }

    private static boolean isWhole(Class<?> type) {
        return type == int.class || type == long.class;
    }

    /** The signature is the parameters' types, and then the result's. */
    private static MethodReference operator(String name, Class<?>... signature) {
        return new MethodReference(JavaOperators.class, name, signature);
    }

    // Each variable is assigned once.
    private static Set<Variable> positiveConstants(Program program) {
        Set<Variable> found = new HashSet<>();
        Instructions.of(program, IntegerConstantInstruction.class).stream()
                .filter(constant -> constant.getConstant() > 0)
                .forEach(constant -> found.add(constant.getReceiver()));
        Instructions.of(program, LongConstantInstruction.class).stream()
                .filter(constant -> constant.getConstant() > 0)
                .forEach(constant -> found.add(constant.getReceiver()));
        return found;
    }
}
