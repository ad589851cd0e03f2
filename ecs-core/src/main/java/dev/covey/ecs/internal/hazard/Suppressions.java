package dev.covey.ecs.internal.hazard;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Says which code the game vouches for: what it annotated, and what it told the check to trust.
 *
 * <p>The annotation is not in class files. For each top-level class that uses it, the processor writes a resource with one
 * entry a line: {@code a.B$C} for a class, {@code a.B#field}, {@code a.B#method:int,String}, or {@code 12} for a line. For
 * Kotlin, ecs-ksp writes one for each class, and names a function without its parameters.
 */
final class Suppressions {
    private static final String FOLDER = "META-INF/covey/suppressed/";

    private final ClassFiles classes;
    private final List<String> trusted;
    private final Map<ClassNode, Set<String>> entries = new HashMap<>();
    private final Map<MethodCode, Boolean> methods = new HashMap<>();

    Suppressions(ClassFiles classes, Collection<String> trusted) {
        this.classes = classes;
        this.trusted = trusted.stream().map(Call::javaName).toList();
    }

    boolean covers(Step step) {
        return covers(step.activation.code, step.instruction);
    }

    boolean covers(Origin.Field field) {
        ClassNode owner = field.owner();
        return covers(owner)
                || isTrusted(owner.name + "." + field.field().name)
                || entriesOf(owner).contains(binaryName(owner) + "#" + field.field().name);
    }

    boolean isTrusted(String name) {
        String dotted = Call.javaName(name) + ".";
        return trusted.stream().anyMatch(each -> dotted.startsWith(each + "."));
    }

    private boolean covers(MethodCode code, AbstractInsnNode instruction) {
        Set<String> own = entriesOf(code.owner());
        return covers(code) || (!own.isEmpty() && own.contains(Integer.toString(MethodCode.lineOf(instruction))));
    }

    private boolean covers(MethodCode code) {
        Boolean known = methods.get(code);
        if (known == null) {
            methods.put(code, false); // A lambda's body may make that same lambda.
            known = covers(code.owner())
                    || isTrusted(code.toString())
                    || isListed(code)
                    || makerOf(code).filter(this::covers).isPresent();
            methods.put(code, known);
        }
        return known;
    }

    private boolean covers(ClassNode type) {
        if (isTrusted(type.name) || entriesOf(type).contains(binaryName(type))) {
            return true;
        }
        Optional<MethodCode> around = type.outerMethod == null
                ? Optional.empty()
                : classes.resolve(
                        new Call(Opcodes.INVOKESPECIAL, type.outerClass, type.outerMethod, type.outerMethodDesc));
        return around.map(this::covers)
                .orElseGet(() -> outerOf(type).filter(this::covers).isPresent());
    }

    // The constructor of an enum or an inner class starts with parameters that its source does not show.
    private boolean isListed(MethodCode code) {
        Call call = code.asCall();
        List<String> parameters = call.parameterNames();
        boolean isEnum = (code.owner().access & Opcodes.ACC_ENUM) != 0;
        boolean isInner = code.owner().innerClasses.stream()
                .anyMatch(inner -> inner.name.equals(call.owner()) && (inner.access & Opcodes.ACC_STATIC) == 0);
        int hidden = !call.isConstructor() ? 0 : isEnum ? 2 : isInner ? 1 : 0;
        Set<String> own = entriesOf(code.owner());
        return (KotlinCode.isKotlin(code.owner())
                        && own.contains(binaryName(code.owner()) + "#" + KotlinCode.sourceName(code)))
                || own.contains(binaryName(code.owner()) + "#" + call.name() + ":"
                        + parameters.stream().skip(hidden).collect(Collectors.joining(",")));
    }

    /** Returns the method in which a lambda's body was written. */
    private static Optional<MethodCode> makerOf(MethodCode body) {
        return MethodCode.allOf(body.owner())
                .filter(code -> (body.method().access & Opcodes.ACC_SYNTHETIC) != 0)
                .filter(code -> code.instructions(InvokeDynamicInsnNode.class)
                        .filter(Origin.Lambda::isMadeBy)
                        .map(site -> new Origin.Lambda(site).target())
                        .anyMatch(target -> target.getName().equals(body.method().name)))
                .findFirst();
    }

    private Optional<ClassNode> outerOf(ClassNode type) {
        return type.innerClasses.stream()
                .filter(inner -> inner.name.equals(type.name))
                .map(inner -> inner.outerName != null ? inner.outerName : type.outerClass)
                .filter(Objects::nonNull)
                .findFirst()
                .flatMap(classes::read);
    }

    private Set<String> entriesOf(ClassNode type) {
        return entries.computeIfAbsent(type, unused -> {
            String outermost = Objects.requireNonNullElse(type.nestHostClass, type.name);
            return classes.resource(FOLDER + outermost.replace('/', '.')).stream()
                    .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                    .collect(Collectors.toSet());
        });
    }

    private static String binaryName(ClassNode type) {
        return type.name.replace('/', '.');
    }
}
