package dev.covey.web.internal.teavm;

import dev.covey.ecs.platform.Platform;
import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.ConstantConditionElimination;
import org.teavm.model.optimization.GlobalValueNumbering;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;

/** Removes the JVM's half of each of Covey's seams. TeaVM refuses a missing class even in a branch that is never taken. */
final class JvmBranchRemoval implements ClassHolderTransformer {
    private static final Set<MethodReference> QUESTIONS = Set.of(
            new MethodReference(Platform.class, "isJvm", boolean.class),
            new MethodReference(Platform.class, "hasResources", boolean.class),
            new MethodReference(Platform.class, "hasThreads", boolean.class));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program != null && answerNo(program)) {
                removeDeadBranches(method, program);
            }
        }
    }

    // One branch less can make the next condition a constant.
    private static void removeDeadBranches(MethodHolder method, Program program) {
        for (boolean removed = true; removed; ) {
            new GlobalValueNumbering(true).optimize(program);
            removed = new ConstantConditionElimination().optimize(method.getDescriptor(), program);
            new UnreachableBasicBlockEliminator().optimize(program);
        }
    }

    /** Returns whether the program asks at all. */
    private static boolean answerNo(Program program) {
        List<InvokeInstruction> questions = Instructions.of(program, InvokeInstruction.class).stream()
                .filter(call -> QUESTIONS.contains(call.getMethod()) && call.getReceiver() != null)
                .toList();
        for (InvokeInstruction question : questions) {
            IntegerConstantInstruction no = new IntegerConstantInstruction();
            no.setConstant(0);
            no.setReceiver(question.getReceiver());
            question.replace(no);
        }
        return !questions.isEmpty();
    }
}
