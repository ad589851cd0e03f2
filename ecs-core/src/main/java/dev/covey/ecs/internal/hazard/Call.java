package dev.covey.ecs.internal.hazard;

import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A method as an instruction names it.
 *
 * @param opcode the kind of invocation
 * @param owner the class that is named, which may inherit the method
 */
record Call(int opcode, String owner, String name, String descriptor) {
    static Call of(Handle handle) {
        int opcode = switch (handle.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> Opcodes.INVOKEVIRTUAL;
        };
        return new Call(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
    }

    static String javaName(String internalName) {
        return internalName.replace('/', '.').replace('$', '.');
    }

    /** Returns a name without its package and the classes around it. */
    static String simpleName(String className) {
        String name = javaName(className);
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Returns the same call as if it named another class. */
    Call on(String type) {
        return new Call(opcode, type, name, descriptor);
    }

    boolean hasReceiver() {
        return opcode != Opcodes.INVOKESTATIC;
    }

    boolean isVirtual() {
        return opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    Type result() {
        return Type.getReturnType(descriptor);
    }

    /** Returns the types of the arguments, the receiver first. */
    List<Type> operands() {
        Stream<Type> receiver = hasReceiver() ? Stream.of(Type.getObjectType(owner)) : Stream.empty();
        return Stream.concat(receiver, Stream.of(Type.getArgumentTypes(descriptor)))
                .toList();
    }

    List<String> parameterNames() {
        return Stream.of(Type.getArgumentTypes(descriptor))
                .map(type -> simpleName(type.getClassName()))
                .toList();
    }

    /** Returns the two ways in which the list of hazards can name it. */
    List<String> spellings() {
        String member = javaName(owner) + "#" + (isConstructor() ? "new" : name);
        return List.of(member, member + ":" + String.join(",", parameterNames()));
    }
}
