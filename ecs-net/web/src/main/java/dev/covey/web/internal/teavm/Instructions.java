package dev.covey.web.internal.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Finds and replaces instructions in TeaVM's form of a method. */
final class Instructions {
    private Instructions() {}

    /** Returns those of one kind, in a list that stays valid while the program is changed. */
    static <T extends Instruction> List<T> of(Program program, Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (kind.isInstance(instruction)) {
                    found.add(kind.cast(instruction));
                }
            }
        }
        return found;
    }

    /** Returns a call of a static method, at another instruction's line. */
    static InvokeInstruction call(Instruction at, MethodReference method, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setLocation(at.getLocation());
        return call;
    }

    static void replaceByCall(BinaryInstruction operation, MethodReference method) {
        replaceByCall(
                operation, operation.getReceiver(), method, operation.getFirstOperand(), operation.getSecondOperand());
    }

    static void replaceByCall(Instruction operation, Variable result, MethodReference method, Variable... arguments) {
        InvokeInstruction call = call(operation, method, arguments);
        call.setReceiver(result);
        operation.replace(call);
    }

    static Class<?> classOf(NumericOperandType type) {
        return switch (type) {
            case INT -> int.class;
            case LONG -> long.class;
            case FLOAT -> float.class;
            case DOUBLE -> double.class;
        };
    }
}
