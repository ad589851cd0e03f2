package dev.covey.ecs.internal.hazard;

import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method and its class. Each class is read once, so two of these are equal if they are the same method. */
record MethodCode(ClassNode owner, MethodNode method) {
    static Stream<MethodCode> allOf(ClassNode owner) {
        return owner.methods.stream().map(method -> new MethodCode(owner, method));
    }

    boolean hasBody() {
        return method.instructions.size() > 0;
    }

    boolean isStaticInitialiser() {
        return method.name.equals("<clinit>");
    }

    Call asCall() {
        int opcode = (method.access & Opcodes.ACC_STATIC) == 0 ? Opcodes.INVOKESPECIAL : Opcodes.INVOKESTATIC;
        return new Call(opcode, owner.name, method.name, method.desc);
    }

    <T extends AbstractInsnNode> Stream<T> instructions(Class<T> kind) {
        return Stream.of(method.instructions.toArray()).filter(kind::isInstance).map(kind::cast);
    }

    /** Returns an instruction's line, or 0 if the class file does not say. */
    static int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
            if (at instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** Describes an instruction as a stack trace would, so that an IDE links to it. */
    String describe(AbstractInsnNode instruction) {
        int line = lineOf(instruction);
        String file = Objects.requireNonNullElse(owner.sourceFile, "Unknown Source");
        return this + "(" + file + (line == 0 ? "" : ":" + line) + ")";
    }

    @Override
    public String toString() {
        return owner.name.replace('/', '.') + "." + method.name;
    }
}
