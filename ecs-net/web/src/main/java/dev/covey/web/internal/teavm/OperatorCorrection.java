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
import org.teavm.model.instructions.LongConstantInstruction;

/** Sends the operations that TeaVM's WebAssembly does otherwise than Java to {@link JavaOperators}. */
final class OperatorCorrection implements ClassHolderTransformer {
    private static final MethodReference CHECK_LENGTH =
            new MethodReference(JavaOperators.class, "checkLength", int.class, void.class);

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
        for (BinaryInstruction operation : Instructions.of(program, BinaryInstruction.class)) {
            Class<?> type = Instructions.operandType(operation);
            boolean isWhole = type == int.class || type == long.class;
            boolean divides = operation.getOperation() == BinaryOperation.DIVIDE && isWhole;
            if ((divides || operation.getOperation() == BinaryOperation.MODULO)
                    && !harmless.contains(operation.getSecondOperand())) {
                String name = divides ? "divide" : "remainder";
                Instructions.replaceByCall(operation, new MethodReference(JavaOperators.class, name, type, type, type));
            }
        }
        for (ConstructArrayInstruction creation : Instructions.of(program, ConstructArrayInstruction.class)) {
            if (!harmless.contains(creation.getSize())) {
                creation.insertPrevious(Instructions.call(creation, CHECK_LENGTH, creation.getSize()));
            }
        }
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
