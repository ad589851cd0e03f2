package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.spi.SystemSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the methods in which a simulation enters the game's code. */
final class EntryPoints {
    private static final String CODEC = Type.getInternalName(Codec.class);
    private static final String TRANSIENT = "Ldev/covey/ecs/Transient;";

    private final ClassFiles classes;
    private final Suppressions suppressions;
    private final Set<Entry> entries = new LinkedHashSet<>();
    private final Set<String> storedRecords = new HashSet<>();

    EntryPoints(ClassFiles classes, Suppressions suppressions, List<Object> code, List<Class<?>> storedTypes) {
        this.classes = classes;
        this.suppressions = suppressions;
        Set<String> systemNames = new HashSet<>();
        Map<LambdaShape, Set<Class<?>>> lambdas = new LinkedHashMap<>();
        for (Object each : code) {
            if (each instanceof SystemSpec spec) {
                systemNames.add(spec.name());
                addSystem(spec);
            } else if (each.getClass().isHidden()) {
                lambdas.computeIfAbsent(LambdaShape.of(each.getClass()), unused -> new HashSet<>())
                        .add(each.getClass());
            } else {
                addObject(each.getClass());
            }
        }
        lambdas.forEach((shape, made) -> addLambdas(shape, made.size(), systemNames));
        storedTypes.forEach(type -> addStored(companion(type, "_Type")));
    }

    Set<Entry> all() {
        return entries;
    }

    Set<String> storedRecords() {
        return storedRecords;
    }

    private void addSystem(SystemSpec spec) {
        SystemSpec.Method named = spec.method();
        if (named == null) {
            return;
        }
        // An override has the same name and descriptor, and need not repeat the annotation.
        require(named.owner()).stream()
                .flatMap(MethodCode::allOf)
                .filter(code -> KotlinCode.sourceName(code).equals(named.name())
                        && has(code.method().invisibleAnnotations, "Ldev/covey/ecs/GameSystem;"))
                .flatMap(code -> classes.resolve(code.asCall().on(Type.getInternalName(named.receiver()))).stream())
                .forEach(code -> entries.add(new Entry(spec.name(), code, null)));
        if (spec.parameters().stream().anyMatch(parameter -> parameter.valueType() != null)) {
            addStored(Type.getInternalName(spec.body().getClass().getNestHost()));
        }
    }

    /** Adds the methods by which an object implements Covey's and the JDK's interfaces. */
    private void addObject(Class<?> type) {
        require(type)
                .ifPresent(node -> classes.supertypes(node.name).stream()
                        .filter(name -> name.matches("dev/covey/.*|java/util/function/.*") && classes.isClosed(name))
                        .forEach(name -> addImplementation(node.name, name)));
    }

    private void addImplementation(String type, String implemented) {
        classes.read(implemented).stream()
                .flatMap(MethodCode::allOf)
                .filter(code -> (code.method().access & Opcodes.ACC_ABSTRACT) != 0)
                .flatMap(code -> classes.resolve(code.asCall().on(type)).stream())
                .filter(MethodCode::hasBody)
                .forEach(code -> entries.add(new Entry(Call.javaName(type), code, null)));
    }

    /**
     * A lambda's class has no class file, and does not say where it was written. So this looks in the class around it for
     * the lambdas of its shape. If the simulation has as many as there are, they are all its own. If not, some belong to
     * presentation or another app, and only those count that are passed straight to a system of the simulation's name.
     */
    private void addLambdas(LambdaShape shape, int count, Set<String> systemNames) {
        List<Entry> named = new ArrayList<>();
        List<Entry> others = new ArrayList<>();
        for (MethodCode maker : require(shape.host()).stream()
                .flatMap(host -> classes.nestOf(host).stream())
                .flatMap(MethodCode::allOf)
                .toList()) {
            maker.instructions(InvokeDynamicInsnNode.class)
                    .filter(site -> Origin.Lambda.isMadeBy(site) && site.desc.equals(shape.descriptor()))
                    .forEach(site -> {
                        Optional<String> name = systemNameOf(site);
                        if (name.filter(systemNames::contains).isPresent()) {
                            named.add(new Entry(name.orElseThrow(), maker, site));
                        } else if (name.isEmpty() && canBeSimulated(new Origin.Lambda(site))) {
                            others.add(new Entry("a lambda in " + maker, maker, site));
                        }
                    });
        }
        Map<String, List<Entry>> byName = named.stream().collect(Collectors.groupingBy(Entry::label));
        if (named.size() + others.size() <= count) {
            entries.addAll(named);
            entries.addAll(others);
        } else {
            named.stream()
                    .filter(entry -> byName.getOrDefault(entry.label(), named).size() == 1)
                    .forEach(entries::add);
        }
    }

    /** Returns the constant in {@code Systems.exclusive("name", lambda)}. */
    private static Optional<String> systemNameOf(InvokeDynamicInsnNode site) {
        boolean isExclusive = Stream.iterate(site.getNext(), Objects::nonNull, AbstractInsnNode::getNext)
                .filter(next -> next.getOpcode() >= 0)
                .findFirst()
                .filter(next -> next instanceof MethodInsnNode call && call.name.equals("exclusive"))
                .isPresent();
        return Stream.iterate(site.getPrevious(), Objects::nonNull, AbstractInsnNode::getPrevious)
                .filter(previous -> isExclusive && previous.getOpcode() >= 0)
                .skip(Type.getArgumentCount(site.desc))
                .findFirst()
                .map(previous -> previous instanceof LdcInsnNode name && name.cst instanceof String text ? text : null);
    }

    private boolean canBeSimulated(Origin.Lambda lambda) {
        List<String> parameters =
                lambda.parameters().stream().map(Type::getInternalName).toList();
        boolean fits = !lambda.type().equals("java/util/function/Consumer")
                || parameters.equals(List.of("dev/covey/ecs/World"));
        return fits
                && parameters.stream()
                        .flatMap(name -> classes.read(name).stream())
                        .noneMatch(type ->
                                has(type.visibleAnnotations, TRANSIENT) || has(type.invisibleAnnotations, TRANSIENT));
    }

    /** Adds the constructors and codecs that a generated class describes, as Covey calls them to copy and load values. */
    private void addStored(String generated) {
        List<MethodCode> initialiser = classes.readOpen(generated).stream()
                .flatMap(MethodCode::allOf)
                .filter(MethodCode::isStaticInitialiser)
                .toList();
        initialiser.stream()
                .flatMap(code -> code.instructions(TypeInsnNode.class))
                .filter(made -> made.getOpcode() == Opcodes.NEW && classes.isSubtype(made.desc, CODEC))
                .forEach(made -> addImplementation(made.desc, CODEC));
        // The class constructs its own record in a method, and the records inside that in lambdas.
        Stream<MethodCode> lambdas = initialiser.stream()
                .flatMap(code -> code.instructions(InvokeDynamicInsnNode.class))
                .filter(Origin.Lambda::isMadeBy)
                .flatMap(site -> classes.resolve(Call.of(new Origin.Lambda(site).target())).stream());
        Stream<MethodCode> own = classes.readOpen(generated).stream()
                .flatMap(MethodCode::allOf)
                .filter(code ->
                        generated.endsWith("_Type") && code.method().name.equals("construct"));
        Stream.concat(lambdas, own)
                .flatMap(code -> code.instructions(MethodInsnNode.class))
                .flatMap(call -> KotlinCode.behindBridge(call, classes))
                .filter(call -> call.name.equals("<init>")
                        ? classes.isSubtype(call.owner, "java/lang/Record")
                                || KotlinCode.isDataClass(call.owner, classes)
                        : call.name.startsWith("constructor-impl"))
                .flatMap(call -> classes.resolve(new Call(call.getOpcode(), call.owner, call.name, call.desc)).stream())
                .filter(MethodCode::hasBody)
                .forEach(constructor -> {
                    storedRecords.add(constructor.owner().name);
                    entries.add(new Entry(Call.javaName(constructor.owner().name), constructor, null));
                });
    }

    private Optional<ClassNode> require(Class<?> type) {
        String name = Type.getInternalName(type);
        if (!classes.isClosed(name)
                && !suppressions.isTrusted(name)
                && classes.read(name).isEmpty()) {
            throw new ConfigurationException("The check cannot search " + type.getName()
                    + " for hazards, as its class loader does not offer its class file as a resource. Load it from a"
                    + " folder or jar, or call trust(\"" + type.getName() + "\").");
        }
        return classes.readOpen(name);
    }

    private static String companion(Class<?> type, String suffix) {
        return Type.getInternalName(type).replace('$', '_') + suffix;
    }

    private static boolean has(@Nullable List<AnnotationNode> annotations, String descriptor) {
        return annotations != null && annotations.stream().anyMatch(annotation -> annotation.desc.equals(descriptor));
    }

    /**
     * A method that the simulation calls, or a lambda that it calls and the method that makes it.
     *
     * @param label what a report calls it
     */
    record Entry(String label, MethodCode code, @Nullable InvokeDynamicInsnNode lambda) {}

    /** Where a lambda was written, and the descriptor of what makes it: the captured types, and the interface. */
    private record LambdaShape(Class<?> host, String descriptor) {
        static LambdaShape of(Class<?> lambda) {
            Type[] captured = Stream.of(lambda.getDeclaredConstructors()[0].getParameterTypes())
                    .map(Type::getType)
                    .toArray(Type[]::new);
            return new LambdaShape(
                    lambda.getNestHost(), Type.getMethodDescriptor(Type.getType(lambda.getInterfaces()[0]), captured));
        }
    }
}
