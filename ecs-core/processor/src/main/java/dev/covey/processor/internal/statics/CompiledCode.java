package dev.covey.processor.internal.statics;

import dev.covey.processor.internal.element.ClassFile;
import dev.covey.processor.internal.statics.MethodEffects.Root;
import dev.covey.processor.internal.statics.MethodEffects.StaticField;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/** Reads what a class does from its class file. */
final class CompiledCode implements ClassCode {
    private static final String INITIALISER = "<clinit>";
    private static final Pattern LOCAL_CLASS = Pattern.compile(".*[$][0-9]+\\w*");

    private final ClassNode node;
    private final boolean isInJar;
    private final boolean isKotlin;
    private final CallGraph graph;
    private final List<Method> methods;

    private CompiledCode(ClassFile file, CallGraph graph) {
        isInJar = file.isInJar();
        isKotlin = file.isKotlin();
        node = file.node();
        this.graph = graph;
        methods = node.methods.stream()
                .filter(method -> !method.name.equals(INITIALISER) && (method.access & Opcodes.ACC_BRIDGE) == 0)
                .map(method -> new Method(
                        method.name,
                        Type.getArgumentCount(method.desc),
                        (method.access & Opcodes.ACC_VARARGS) != 0,
                        (method.access & Opcodes.ACC_STATIC) != 0,
                        effects -> describe(method, effects)))
                .toList();
    }

    static Optional<ClassCode> read(String binaryName, ProcessingEnvironment environment, CallGraph graph) {
        return ClassFile.read(binaryName, environment, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES)
                .map(file -> new CompiledCode(file, graph));
    }

    @Override
    public List<String> directSupertypes() {
        return binaryNames(Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream()));
    }

    @Override
    public List<String> nest() {
        // Kotlin lists no nest, and names its classes after the one around them.
        String host = isKotlin ? node.name.replaceFirst("[$].*", "") : node.nestHostClass;
        if (host != null && !host.equals(node.name)) {
            return graph.codeOf(binaryName(host)).map(ClassCode::nest).orElse(List.of());
        }
        Stream<String> members = isKotlin
                ? node.innerClasses.stream().map(inner -> inner.name).filter(name -> name.startsWith(node.name + "$"))
                : Stream.ofNullable(node.nestMembers).flatMap(List::stream);
        return binaryNames(Stream.concat(Stream.of(node.name), members));
    }

    @Override
    public List<String> permittedSubclasses() {
        return binaryNames(Stream.ofNullable(node.permittedSubclasses).flatMap(List::stream));
    }

    @Override
    public boolean isInJar() {
        return isInJar;
    }

    @Override
    public List<Method> methods() {
        return methods;
    }

    @Override
    public List<StaticField> enumConstants() {
        return node.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                .map(this::describe)
                .toList();
    }

    @Override
    public boolean hasAssignableInstanceField() {
        return (node.access & Opcodes.ACC_ENUM) == 0
                && node.fields.stream()
                        .anyMatch(field -> (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == 0);
    }

    @Override
    public void describeInitialiser(MethodEffects effects) {
        initialiser().forEach(method -> describe(method, effects));
    }

    @Override
    public void describeBehaviour(StaticField field, MethodEffects effects) {
        List<AbstractInsnNode> expression = initialiserOf(field);
        for (int i = 0; i < expression.size(); i++) {
            if (expression.get(i) instanceof InvokeDynamicInsnNode site && isLambda(site)) {
                boolean isBound = i + 1 < expression.size() && Type.getArgumentCount(site.desc) > 0;
                Set<Root> bound = expression.stream()
                        .skip(i)
                        .filter(earlier -> isBound && earlier.getOpcode() == Opcodes.GETSTATIC)
                        .findFirst()
                        .map(use -> touch((FieldInsnNode) use, effects))
                        .orElse(Set.of());
                invoke(site, Collections.nCopies(Type.getArgumentCount(site.desc), bound), Set.of(), effects);
            } else if (i == 0
                    && expression.get(i) instanceof MethodInsnNode made
                    && made.name.equals(CONSTRUCTOR)
                    && !binaryName(made.owner).equals(field.type())) {
                graph.callAll(effects, binaryName(made.owner), Set.of(field));
            }
        }
    }

    @Override
    public boolean startsEmpty(StaticField field) {
        return initialiserOf(field).stream().limit(1).anyMatch(last -> {
            if (last instanceof MethodInsnNode made) {
                return made.name.equals(CONSTRUCTOR)
                        && CallGraph.isContainer(binaryName(made.owner))
                        && !made.desc.replace("Ljava/lang/Class;", "").matches(".*[L\\[].*");
            }
            return last.getOpcode() == Opcodes.NEWARRAY
                    || last.getOpcode() == Opcodes.ANEWARRAY
                    || last.getOpcode() == Opcodes.MULTIANEWARRAY;
        });
    }

    /** Returns the instructions between the previous assignment of a static and this field's, the last first. */
    private List<AbstractInsnNode> initialiserOf(StaticField field) {
        return initialiser()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(store ->
                        store.getOpcode() == Opcodes.PUTSTATIC && ((FieldInsnNode) store).name.equals(field.name()))
                .flatMap(store -> Stream.iterate(
                        store.getPrevious(),
                        each -> each != null && each.getOpcode() != Opcodes.PUTSTATIC,
                        AbstractInsnNode::getPrevious))
                .filter(each -> !isKotlin || (each.getOpcode() != Opcodes.CHECKCAST && each.getOpcode() > Opcodes.NOP))
                .toList();
    }

    private Stream<MethodNode> initialiser() {
        return node.methods.stream().filter(method -> method.name.equals(INITIALISER));
    }

    private StaticField describe(FieldNode field) {
        Type type = Type.getType(field.desc);
        return new StaticField(
                binaryName(node.name),
                field.name,
                type.getSort() == Type.OBJECT ? type.getClassName() : "",
                (field.access & Opcodes.ACC_FINAL) != 0 && !isOpaqueDelegate(field),
                (field.access & Opcodes.ACC_PRIVATE) != 0 && !hasKotlinGetter(field));
    }

    /** Returns whether a Kotlin property keeps its value in an object that may change it. A lazy one is set only once. */
    private boolean isOpaqueDelegate(FieldNode field) {
        return isKotlin && field.name.endsWith("$delegate") && !field.desc.equals("Lkotlin/Lazy;");
    }

    private boolean hasKotlinGetter(FieldNode field) {
        Pattern getter = Pattern.compile("(?i)(access[$])?get" + Pattern.quote(field.name) + "([-$].*)?");
        return isKotlin
                && node.methods.stream()
                        .anyMatch(method -> getter.matcher(method.name).matches());
    }

    @Override
    public Optional<StaticField> staticField(String name) {
        return node.fields.stream()
                .filter(field -> field.name.equals(name) && (field.access & Opcodes.ACC_SYNTHETIC) == 0)
                .findFirst()
                .map(this::describe);
    }

    private void describe(MethodNode method, MethodEffects effects) {
        try {
            new Analyzer<>(new Roots(method, effects)).analyze(node.name, method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException("Cannot follow " + binaryName(node.name) + "." + method.name, e);
        }
    }

    private Set<Root> touch(FieldInsnNode use, MethodEffects effects) {
        return graph.staticField(binaryName(use.owner), use.name)
                .map(field -> graph.touch(effects, field))
                .orElse(Set.of());
    }

    private Set<Root> invoke(
            InvokeDynamicInsnNode site, List<Set<Root>> captured, Set<Root> given, MethodEffects effects) {
        Handle target = (Handle) site.bsmArgs[1];
        List<Set<Root>> arguments = new ArrayList<>(captured);
        if (target.getTag() == Opcodes.H_INVOKESTATIC || target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            arguments.add(0, Set.of());
        }
        arguments.addAll(Collections.nCopies(Type.getArgumentCount(target.getDesc()) + 1 - arguments.size(), given));
        return graph.call(effects, binaryName(target.getOwner()), target.getName(), arguments);
    }

    private static boolean isLambda(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
    }

    private static List<String> binaryNames(Stream<String> internalNames) {
        return internalNames.map(CompiledCode::binaryName).toList();
    }

    private static String binaryName(String internalName) {
        return internalName.replace('/', '.');
    }

    /** A reference that has roots, or is a lambda. */
    private static final class Held extends BasicValue {
        private final Set<Root> roots;
        private final @Nullable InvokeDynamicInsnNode lambda;

        Held(Set<Root> roots, @Nullable InvokeDynamicInsnNode lambda) {
            super(Type.getType(Held.class));
            this.roots = roots;
            this.lambda = lambda;
        }

        static Set<Root> rootsOf(BasicValue value) {
            return value instanceof Held held ? held.roots : Set.of();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Held held && roots.equals(held.roots);
        }

        @Override
        public int hashCode() {
            return roots.hashCode();
        }
    }

    /** Follows roots through one method. */
    private final class Roots extends BasicInterpreter {
        private final MethodEffects effects;

        private int argument;

        Roots(MethodNode method, MethodEffects effects) {
            super(Opcodes.ASM9);
            this.effects = effects;
            argument = (method.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1;
        }

        @Override
        public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return holding(newValue(type), Set.of(new MethodEffects.Argument(argument++)));
        }

        @Override
        public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
            BasicValue value = super.newOperation(instruction);
            // Kotlin makes a function reference an object of a local class, which counts as part of the method.
            if (isKotlin
                    && instruction instanceof FieldInsnNode use
                    && LOCAL_CLASS.matcher(use.owner).matches()) {
                graph.callAll(effects, binaryName(use.owner), Set.of());
            }
            return instruction instanceof FieldInsnNode use ? holding(value, touch(use, effects)) : value;
        }

        @Override
        public BasicValue unaryOperation(AbstractInsnNode instruction, BasicValue value) throws AnalyzerException {
            BasicValue result = super.unaryOperation(instruction, value);
            if (instruction.getOpcode() == Opcodes.PUTSTATIC) {
                touch((FieldInsnNode) instruction, effects);
            }
            boolean keepsRoots =
                    instruction.getOpcode() == Opcodes.GETFIELD || instruction.getOpcode() == Opcodes.CHECKCAST;
            return keepsRoots ? holding(result, Held.rootsOf(value)) : result;
        }

        @Override
        public BasicValue binaryOperation(AbstractInsnNode instruction, BasicValue left, BasicValue right)
                throws AnalyzerException {
            if (instruction.getOpcode() == Opcodes.PUTFIELD) {
                effects.changes.addAll(Held.rootsOf(left));
            }
            BasicValue result = super.binaryOperation(instruction, left, right);
            return instruction.getOpcode() == Opcodes.AALOAD ? holding(result, Held.rootsOf(left)) : result;
        }

        @Override
        public BasicValue ternaryOperation(
                AbstractInsnNode instruction, BasicValue array, BasicValue index, BasicValue value)
                throws AnalyzerException {
            effects.changes.addAll(Held.rootsOf(array));
            return super.ternaryOperation(instruction, array, index, value);
        }

        @Override
        public BasicValue naryOperation(AbstractInsnNode instruction, List<? extends BasicValue> values)
                throws AnalyzerException {
            BasicValue result = super.naryOperation(instruction, values);
            List<Set<Root>> arguments =
                    new ArrayList<>(values.stream().map(Held::rootsOf).toList());
            if (instruction instanceof InvokeDynamicInsnNode site && isLambda(site)) {
                invoke(site, arguments, Set.of(), effects);
                return new Held(Set.of(), site);
            } else if (!(instruction instanceof MethodInsnNode call)) {
                return result;
            } else {
                if (call.getOpcode() == Opcodes.INVOKESTATIC) {
                    arguments.add(0, Set.of());
                }
                passElements(values, arguments.get(0));
                Set<Root> roots = graph.call(effects, binaryName(call.owner), call.name, arguments);
                // A local class counts as part of the method, as a lambda does.
                if (call.name.equals(CONSTRUCTOR)
                        && LOCAL_CLASS.matcher(call.owner).matches()) {
                    graph.callAll(effects, binaryName(call.owner), Set.of());
                }
                return result == null ? result : holding(result, roots);
            }
        }

        @Override
        public void returnOperation(AbstractInsnNode instruction, BasicValue value, BasicValue expected) {
            effects.returns.addAll(Held.rootsOf(value));
        }

        @Override
        public BasicValue merge(BasicValue one, BasicValue other) {
            boolean isHeld = (one instanceof Held || other instanceof Held) && one.isReference() && other.isReference();
            return isHeld
                    ? new Held(Root.union(Held.rootsOf(one), Held.rootsOf(other)), null)
                    : one instanceof Held || other instanceof Held
                            ? BasicValue.UNINITIALIZED_VALUE
                            : super.merge(one, other);
        }

        /** A collection hands its elements to the lambdas that it is given. */
        private void passElements(List<? extends BasicValue> values, Set<Root> receiver) {
            for (BasicValue value : values) {
                if (value instanceof Held held && held.lambda != null && !receiver.isEmpty()) {
                    invoke(
                            held.lambda,
                            Collections.nCopies(Type.getArgumentCount(held.lambda.desc), Set.of()),
                            receiver,
                            effects);
                }
            }
        }

        private BasicValue holding(BasicValue value, Set<Root> roots) {
            return value.isReference() && !roots.isEmpty() ? new Held(roots, null) : value;
        }
    }
}
