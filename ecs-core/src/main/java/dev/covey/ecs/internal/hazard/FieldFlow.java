package dev.covey.ecs.internal.hazard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Follows values through fields. What a field holds is often set up outside the simulation, so the first read of a
 * field also interprets the code that assigns it. Hazards there are not the simulation's, and nothing leads to them.
 */
final class FieldFlow {
    /** How many calls deep the code around an assignment is followed. */
    private static final int SETUP_DEPTH = 3;

    private static final String ANY_OBJECT = "any object";
    private static final String UNKNOWN_OBJECT = "an unknown object";

    private final ClassFiles classes;
    private final GameIndex index;
    private final HazardList list;
    private final Flow flow;
    private final Suppressions suppressions;
    private final Set<String> storedRecords;
    private final Map<FieldNode, Boolean> hasSetup = new HashMap<>();
    private final Map<Origin.Field, List<Activation>> users = new HashMap<>();
    private final Map<Origin.Field, Boolean> reassigned = new HashMap<>();

    // Without these, each field would cost a pass over its whole class.
    private final Map<ClassNode, Map<String, Origin.Field>> declarations = new HashMap<>();
    private final Map<MethodCode, Map<String, List<FieldInsnNode>>> usesByName = new HashMap<>();
    private final Map<ClassNode, Set<MethodCode>> initialisingCode = new HashMap<>();
    private final Map<Activation, Set<Origin.Field>> changes = new HashMap<>();

    FieldFlow(
            ClassFiles classes,
            GameIndex index,
            HazardList list,
            Flow flow,
            Suppressions suppressions,
            Set<String> storedRecords) {
        this.classes = classes;
        this.index = index;
        this.list = list;
        this.flow = flow;
        this.suppressions = suppressions;
        this.storedRecords = storedRecords;
    }

    FlowValue readStatic(FieldInsnNode instruction, Step step) {
        Type type = Type.getType(instruction.desc);
        Origin.Field field = resolve(instruction).filter(this::isWatched).orElse(null);
        if (field == null) {
            return FlowValue.unknown(type);
        }
        // A constant of an enum is the same whatever its constructor did. What that computed shows in its fields.
        if ((field.field().access & Opcodes.ACC_ENUM) == 0) {
            step.reads.add(field);
        }
        Optional<Activation> initialiser = initialiserOf(field.owner());
        if (!FlowValue.isReference(type) || TypeFacts.isScalar(type.getInternalName())) {
            FlowValue text = flow.slot(field.owner(), field.field()).read(step);
            return FlowValue.isReference(type) ? text.plus(FlowValue.unknown(type)) : FlowValue.unknown(type);
        } else if (isReassigned(field) || initialiser.isEmpty()) {
            return FlowValue.unknown(type);
        }
        if (step.activation.depth == Activation.UNLIMITED && step.reads.contains(field)) {
            users.computeIfAbsent(field, this::activateUsers);
        }
        return flow.slot(field.owner(), field.field()).read(step).plus(FlowValue.of(field));
    }

    void writeStatic(FieldInsnNode instruction, FlowValue value, Step step) {
        resolve(instruction).filter(this::isWatched).ifPresent(field -> {
            step.changes.add(field);
            flow.slot(field.owner(), field.field()).add(value);
        });
    }

    FlowValue read(FieldInsnNode instruction, FlowValue objects, Step step) {
        Type type = Type.getType(instruction.desc);
        Origin.Field declared = resolve(instruction).orElse(null);
        if (declared == null) {
            return FlowValue.isReference(type)
                    ? FlowValue.unknown(type).plus(objects.statics())
                    : FlowValue.unknown(type);
        }
        ClassNode owner = declared.owner();
        if ((owner.access & Opcodes.ACC_ENUM) != 0 && initialiserOf(owner).isPresent()) {
            owner.fields.stream()
                    .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                    .forEach(constant -> step.reads.add(new Origin.Field(owner, constant)));
        }
        if (!FlowValue.isReference(type)
                || TypeFacts.isScalar(type.getInternalName())
                || suppressions.covers(declared)) {
            return FlowValue.unknown(type);
        }
        return FlowValue.union(objects.origins().stream().map(object -> read(declared, object, step)));
    }

    void write(FieldInsnNode instruction, FlowValue objects, FlowValue value, Step step) {
        step.change(objects);
        step.stored = value;
        resolve(instruction).map(Origin.Field::field).ifPresent(field -> {
            flow.slot(ANY_OBJECT, field).add(value);
            objects.all(Origin.Made.class)
                    .forEach(made -> flow.slot(made, field).add(value));
            // A constructor writes only to its own object, which is known wherever that is made.
            if (objects.all(Origin.Unknown.class).findAny().isPresent()
                    && !step.activation.code.asCall().isConstructor()) {
                flow.slot(UNKNOWN_OBJECT, field).add(value);
            }
        });
    }

    Optional<Activation> initialiserOf(ClassNode owner) {
        return MethodCode.allOf(owner)
                .filter(MethodCode::isStaticInitialiser)
                .findFirst()
                .map(code -> flow.activate(code, Activation.UNLIMITED));
    }

    /** Returns whether a static field can be assigned after its class is initialised. */
    boolean isReassigned(Origin.Field field) {
        int access = field.field().access;
        return (access & Opcodes.ACC_FINAL) == 0
                && ((access & Opcodes.ACC_PRIVATE) == 0
                        || reassigned.computeIfAbsent(
                                field,
                                unused -> classes.nestOf(field.owner()).stream()
                                        .flatMap(MethodCode::allOf)
                                        .anyMatch(code -> !code.isStaticInitialiser() && assigns(code, field))));
    }

    /** Returns a method that changes the object in a static field, other than to initialise a class. */
    Optional<MethodCode> changerOf(Origin.Field field) {
        Set<MethodCode> initialising = initialisingCode.computeIfAbsent(
                field.owner(),
                owner -> initialiserOf(owner).stream()
                        .flatMap(initialiser -> initialiser.withCallees().stream())
                        .map(activation -> activation.code)
                        .collect(Collectors.toSet()));
        return users.getOrDefault(field, List.of()).stream()
                .filter(user ->
                        !initialising.contains(user.code) && changesBy(user).contains(field))
                .map(user -> user.code)
                .findFirst();
    }

    private Set<Origin.Field> changesBy(Activation user) {
        return changes.computeIfAbsent(
                user,
                unused -> user.steps.values().stream()
                        .filter(step -> !suppressions.covers(step))
                        .flatMap(Step::allChanges)
                        .collect(Collectors.toSet()));
    }

    private FlowValue read(Origin.Field declared, Origin object, Step step) {
        FieldNode field = declared.field();
        if (object instanceof Origin.Field) {
            return FlowValue.of(object);
        } else if (object instanceof Origin.Made made && made.isExact()) {
            return flow.slot(made, field)
                    .read(step)
                    .plus(flow.slot(UNKNOWN_OBJECT, field).read(step));
        }
        // A stored record that comes out of a world is Covey's sorted copy of what went in.
        boolean isFollowed = !storedRecords.contains(declared.owner().name)
                && !isGenerated(declared.owner())
                && step.activation.depth == Activation.UNLIMITED
                && hasSetup.computeIfAbsent(field, unused -> activateSetup(declared));
        return isFollowed ? flow.slot(ANY_OBJECT, field).read(step) : FlowValue.unknown(Type.getType(field.desc));
    }

    /** Activates the methods that assign a field and those that call them, and returns whether there are any. */
    private boolean activateSetup(Origin.Field field) {
        List<MethodCode> nearby =
                index.usersOf(field.owner()).stream().flatMap(MethodCode::allOf).toList();
        List<MethodCode> writers =
                nearby.stream().filter(code -> assigns(code, field)).toList();
        Set<String> signatures = writers.stream()
                .map(code -> code.owner().name + code.method().name + code.method().desc)
                .collect(Collectors.toSet());
        Stream<MethodCode> callers = nearby.stream()
                .filter(code -> code.instructions(MethodInsnNode.class)
                        .anyMatch(call -> signatures.contains(call.owner + call.name + call.desc)));
        Stream.concat(writers.stream(), callers).forEach(code -> flow.activate(code, SETUP_DEPTH));
        return !writers.isEmpty();
    }

    private List<Activation> activateUsers(Origin.Field field) {
        List<ClassNode> candidates = (field.field().access & Opcodes.ACC_PRIVATE) == 0
                ? index.usersOf(field.owner())
                : classes.nestOf(field.owner());
        return candidates.stream()
                .flatMap(MethodCode::allOf)
                .filter(code -> !code.isStaticInitialiser()
                        && usesOf(field, code).findAny().isPresent())
                .map(code -> flow.activate(code, SETUP_DEPTH))
                .toList();
    }

    private boolean assigns(MethodCode code, Origin.Field field) {
        return usesOf(field, code)
                .anyMatch(use -> use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC);
    }

    private Stream<FieldInsnNode> usesOf(Origin.Field field, MethodCode code) {
        return usesByName
                .computeIfAbsent(
                        code,
                        unused ->
                                code.instructions(FieldInsnNode.class).collect(Collectors.groupingBy(use -> use.name)))
                .getOrDefault(field.field().name, List.of())
                .stream()
                .filter(use -> resolve(use).equals(Optional.of(field)));
    }

    // Compilers keep their switch tables and caches in synthetic fields.
    private boolean isWatched(Origin.Field field) {
        return (field.field().access & Opcodes.ACC_SYNTHETIC) == 0
                && !suppressions.covers(field)
                && !isGenerated(field.owner())
                && !list.hasText("ignored", Call.javaName(field.owner().name) + "#" + field.field().name);
    }

    private boolean isGenerated(ClassNode type) {
        return classes.supertypes(type.name).stream().anyMatch(name -> name.startsWith("dev/covey/ecs/spi/"));
    }

    /** Returns the declaration of a field, static or not, if it is in an open class. */
    private Optional<Origin.Field> resolve(FieldInsnNode use) {
        return classes.supertypes(use.owner).stream()
                .flatMap(type -> classes.readOpen(type).stream())
                .flatMap(type -> Stream.ofNullable(fieldsOf(type).get(use.name)))
                .findFirst();
    }

    private Map<String, Origin.Field> fieldsOf(ClassNode type) {
        return declarations.computeIfAbsent(
                type,
                unused -> type.fields.stream()
                        .collect(Collectors.toMap(
                                field -> field.name, field -> new Origin.Field(type, field), (first, later) -> first)));
    }
}
