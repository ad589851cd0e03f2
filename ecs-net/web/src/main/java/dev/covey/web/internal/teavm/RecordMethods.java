package dev.covey.web.internal.teavm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.BinaryInstruction;

/** Corrects the {@code equals} and {@code hashCode} that TeaVM writes for a record, so that they give the JVM's results. */
final class RecordMethods implements BootstrapMethodSubstitutor {
    static final MethodReference BOOTSTRAP = new MethodReference(
            ObjectMethods.class,
            "bootstrap",
            MethodHandles.Lookup.class,
            String.class,
            TypeDescriptor.class,
            Class.class,
            String.class,
            MethodHandle[].class,
            Object.class);

    // The record's class and its components' names come before their getters.
    private static final int LEADING_ARGUMENTS = 2;

    private final BootstrapMethodSubstitutor original = new ObjectMethodsSubstitutor();

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter emitter) {
        ValueEmitter result = original.substitute(site, emitter);
        String method = site.getCalledMethod().getName();
        if (method.equals("equals")) {
            compareByBits(emitter.getProgram());
        } else if (method.equals("hashCode")) {
            return result.sub(excessOfHash(site.getBootstrapArguments().size() - LEADING_ARGUMENTS));
        }
        return result;
    }

    // TeaVM uses ==, by which NaN differs from itself and 0.0 equals -0.0.
    private static void compareByBits(Program program) {
        for (BinaryInstruction comparison : Instructions.of(program, BinaryInstruction.class)) {
            Class<?> type = Instructions.classOf(comparison.getOperandType());
            if (type == float.class || type == double.class) {
                Class<?> box = type == float.class ? Float.class : Double.class;
                Instructions.replaceByCall(comparison, new MethodReference(box, "compare", type, type, int.class));
            }
        }
    }

    // TeaVM starts from 1 where the JDK starts from 0, and both multiply by 31 for each component.
    private static int excessOfHash(int components) {
        int excess = 1;
        for (int i = 0; i < components; i++) {
            excess *= 31;
        }
        return excess;
    }
}
