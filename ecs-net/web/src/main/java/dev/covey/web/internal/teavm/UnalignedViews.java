package dev.covey.web.internal.teavm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;

/**
 * Lets a view of a {@code ByteBuffer} start at any byte on the JavaScript back end, as a save's columns do. In the native
 * byte order TeaVM uses a typed array, which must be aligned. So here no order is the native one.
 */
final class UnalignedViews implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals("java.nio.ByteBufferJsImpl")) {
            for (MethodHolder method : type.getMethods()) {
                if (method.getName().matches("as\\w+Buffer") && method.getProgram() != null) {
                    forgetNativeOrder(method.getProgram());
                }
            }
        }
    }

    private static void forgetNativeOrder(Program program) {
        for (InvokeInstruction call : Instructions.of(program, InvokeInstruction.class)) {
            if (call.getMethod().getName().equals("nativeOrder")) {
                NullConstantInstruction none = new NullConstantInstruction();
                none.setReceiver(call.getReceiver());
                call.replace(none);
            }
        }
    }
}
