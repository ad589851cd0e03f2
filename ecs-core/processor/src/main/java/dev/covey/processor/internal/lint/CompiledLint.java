package dev.covey.processor.internal.lint;

import dev.covey.processor.internal.element.ClassFile;
import dev.covey.processor.internal.element.JavaElements;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.tools.Diagnostic;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Warns of hazards in compiled Kotlin: the calls that are hazards whatever they are given, and statics that can be assigned. It looks
 * at systems, and at what they call in the same source file. Hazards that depend on a value are left to {@code DeterminismCheck}.
 */
public final class CompiledLint {
    // Kotlin numbers the lines of inlined code after those of the file, whose count starts its source map.
    private static final Pattern OWN_LINES = Pattern.compile("\\*L\\s+1#1,(\\d+):");

    private final ProcessingEnvironment environment;
    private final Set<String> suppressed;
    private final Map<String, Optional<ClassFile>> classes = new HashMap<>();
    private final Set<MethodNode> reached = new HashSet<>();
    private final Set<String> warned = new HashSet<>();

    /** Creates a lint that skips some classes, and members such as {@code a.B#c}. */
    public CompiledLint(ProcessingEnvironment environment, Set<String> suppressed) {
        this.environment = environment;
        this.suppressed = suppressed;
    }

    /** Checks a system, unless it is Java, whose source is checked, or belongs to presentation. */
    public void check(ExecutableElement system) {
        if (!DeterminismLint.isPresentation(system)) {
            String owner = environment
                    .getElementUtils()
                    .getBinaryName(JavaElements.ownerOf(system))
                    .toString();
            read(owner)
                    .ifPresent(type -> type.methods.stream()
                            .filter(method -> system.getSimpleName().contentEquals(method.name))
                            .forEach(method -> scan(type, method)));
        }
    }

    private void scan(ClassNode type, MethodNode method) {
        if (!reached.add(method) || isSuppressed(type, method.name)) {
            return;
        }
        Matcher map = OWN_LINES.matcher(Objects.toString(type.sourceDebug));
        int ownLines = map.find() ? Integer.parseInt(map.group(1)) : Integer.MAX_VALUE;
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number && number.line <= ownLines) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                checkCall(type, line, call.owner, call.name, call.desc);
            } else if (instruction instanceof InvokeDynamicInsnNode site) {
                for (Object argument : site.bsmArgs) {
                    if (argument instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                        checkCall(type, line, target.getOwner(), target.getName(), target.getDesc());
                    }
                }
            } else if (instruction instanceof FieldInsnNode use) {
                checkField(type, line, use);
            }
        }
    }

    private void checkCall(ClassNode caller, int line, String owner, String name, String descriptor) {
        String parameters = Stream.of(Type.getArgumentTypes(descriptor))
                .map(type -> type.getClassName().replaceAll(".*[.$]", ""))
                .collect(Collectors.joining(","));
        String qualified = owner.replaceAll("[/$]", ".");
        HazardPatterns.of(new HazardPatterns.Call(qualified, name.equals("<init>") ? "new" : name, parameters))
                .ifPresent(hazard -> warn(caller, line, hazard));
        neighbour(caller, owner)
                .ifPresent(type -> type.methods.stream()
                        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                        .forEach(method -> scan(type, method)));
    }

    private void checkField(ClassNode user, int line, FieldInsnNode use) {
        boolean isAssignable = neighbour(user, use.owner).filter(type -> !isSuppressed(type, use.name)).stream()
                .flatMap(type -> type.fields.stream())
                .anyMatch(field -> field.name.equals(use.name)
                        && (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_STATIC);
        if (isAssignable) {
            warn(user, line, HazardPatterns.advice("static", use.name));
        }
    }

    /** Returns a class if it comes from the same source file as another. */
    private Optional<ClassNode> neighbour(ClassNode type, String internalName) {
        return Optional.of(internalName)
                .filter(name -> folderOf(name).equals(folderOf(type.name)))
                .flatMap(name -> read(name.replace('/', '.')))
                .filter(other -> Objects.equals(other.sourceFile, type.sourceFile));
    }

    private boolean isSuppressed(ClassNode type, String member) {
        String name = type.name.replace('/', '.');
        return suppressed.contains(name + "#" + ClassFile.sourceName(member))
                || suppressed.stream().anyMatch(entry -> (name + "$").startsWith(entry + "$"));
    }

    private void warn(ClassNode type, int line, String hazard) {
        String message = folderOf(type.name) + type.sourceFile + (line > 0 ? ":" + line : "") + ": " + hazard
                + ". Outside the simulation, add @Suppress(\"" + SuppressionFiles.KEY + "\").";
        if (warned.add(message)) {
            environment.getMessager().printMessage(Diagnostic.Kind.WARNING, message);
        }
    }

    private Optional<ClassNode> read(String binaryName) {
        return classes.computeIfAbsent(binaryName, name -> ClassFile.read(name, environment, ClassReader.SKIP_FRAMES))
                .filter(ClassFile::isKotlin)
                .map(ClassFile::node);
    }

    private static String folderOf(String internalName) {
        return internalName.substring(0, internalName.lastIndexOf('/') + 1);
    }
}
