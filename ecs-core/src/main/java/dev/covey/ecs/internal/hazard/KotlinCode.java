package dev.covey.ecs.internal.hazard;

import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the search needs to know of the class files that Kotlin's compiler makes. */
final class KotlinCode {
    private KotlinCode() {}

    static boolean isKotlin(ClassNode type) {
        return type.visibleAnnotations != null
                && type.visibleAnnotations.stream().anyMatch(annotation -> annotation.desc.equals("Lkotlin/Metadata;"));
    }

    /** Returns whether a class is Kotlin's kind of record. */
    static boolean isDataClass(String name, ClassFiles classes) {
        return classes.readOpen(name).filter(KotlinCode::isKotlin).stream()
                .flatMap(MethodCode::allOf)
                .anyMatch(code -> sourceName(code).equals("component1"));
    }

    /** Returns a method's name without what Kotlin adds for value classes, for internal members, and for a lambda in it. */
    static String sourceName(MethodCode code) {
        String name = code.method().name;
        return isKotlin(code.owner()) ? name.replaceFirst("[-$].*", "") : name;
    }

    /** Returns the calls that a function of one of ecs-ksp's bridges makes, or else the call itself. */
    static Stream<MethodInsnNode> behindBridge(MethodInsnNode call, ClassFiles classes) {
        return call.owner.endsWith("_Bridge")
                ? classes.resolve(new Call(call.getOpcode(), call.owner, call.name, call.desc)).stream()
                        .flatMap(code -> code.instructions(MethodInsnNode.class))
                : Stream.of(call);
    }
}
