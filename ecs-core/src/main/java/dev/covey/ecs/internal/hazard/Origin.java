package dev.covey.ecs.internal.hazard;

import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** One place that a reference can have come from. */
sealed interface Origin {
    /** What decides the order of a collection's elements. */
    enum Order {
        INSERTION,
        HASH,
        /** The elements alone, so the order in which they were added is lost. */
        SORTED
    }

    /** An object of which only a supertype is known. */
    record Unknown(String type) implements Origin {}

    /**
     * The objects that one instruction makes.
     *
     * @param isExact whether the type is their class, and not only a supertype
     */
    record Made(AbstractInsnNode site, String type, boolean isExact, Order order) implements Origin {}

    /** The lambdas or method references that one instruction makes. */
    record Lambda(InvokeDynamicInsnNode site) implements Origin {
        static boolean isMadeBy(InvokeDynamicInsnNode site) {
            return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
        }

        Handle target() {
            return (Handle) site.bsmArgs[1];
        }

        String type() {
            return Type.getReturnType(site.desc).getInternalName();
        }

        List<Type> captured() {
            return List.of(Type.getArgumentTypes(site.desc));
        }

        List<Type> parameters() {
            return List.of(((Type) site.bsmArgs[2]).getArgumentTypes());
        }
    }

    /** A string constant that may be a format. */
    record Format(String text) implements Origin {}

    /** A field. Beside other origins, it marks what a static field holds, and all that is reached through that. */
    record Field(ClassNode owner, FieldNode field) implements Origin {
        String label() {
            return Call.simpleName(owner.name) + "." + field.name;
        }
    }
}
