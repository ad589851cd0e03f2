package dev.covey.processor.internal.statics;

import com.sun.source.util.Trees;
import dev.covey.processor.internal.lint.HazardPatterns;
import dev.covey.processor.internal.statics.MethodEffects.Root;
import dev.covey.processor.internal.statics.MethodEffects.StaticField;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Follows calls through the classes that the compiler can see, and judges those into the JDK by the list of hazards. */
final class CallGraph {
    /** Keeps the compiler's stack from overflowing. */
    private static final int MAX_DEPTH = 100;

    private static final Pattern CLOSED =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|dev\\.covey\\.(ecs|rng|net|netty|inspector))\\..*");
    private static final Pattern COPIES = Pattern.compile("clone|to[A-Z].*|collect");

    private final ProcessingEnvironment environment;
    private final Trees trees;
    private final Map<String, Optional<ClassCode>> classes = new HashMap<>();
    private final Map<Object, MethodEffects> known = new HashMap<>();
    private final Set<String> indirect = new TreeSet<>();
    private int depth;

    CallGraph(ProcessingEnvironment environment, Trees trees) {
        this.environment = environment;
        this.trees = trees;
    }

    /** Returns whether a new object of a class is a collection, a builder or the like. */
    static boolean isContainer(String type) {
        return HazardPatterns.has("changesReceiver", type + "#add");
    }

    /** Returns whether a compiled class is judged by the list of hazards, and not by its code. */
    static boolean isClosed(String binaryName) {
        return CLOSED.matcher(binaryName).matches() || HazardPatterns.has("closedTypes", binaryName.replace('$', '.'));
    }

    /** Returns the code of a class, unless it is the JDK's, Covey's or not to be found. */
    Optional<ClassCode> codeOf(String binaryName) {
        if (depth > 1) {
            indirect.add(binaryName);
        }
        return classes.computeIfAbsent(binaryName, name -> {
            TypeElement type = environment.getElementUtils().getTypeElement(name.replace('$', '.'));
            if (type != null && trees.getTree(type) != null) {
                return Optional.of(new SourceCode(type, environment, trees, this));
            }
            return isClosed(name) ? Optional.empty() : CompiledCode.read(name, environment, this);
        });
    }

    /** Returns the game's classes that were read on behalf of a helper, and that a system's own class need not name. */
    List<String> indirectClasses() {
        return indirect.stream()
                .filter(name -> codeOf(name).filter(code -> !code.isInJar()).isPresent())
                .toList();
    }

    /** Returns a static field that a class declares or inherits. */
    Optional<StaticField> staticField(String type, String name) {
        return codeOf(type)
                .flatMap(code -> code.staticField(name)
                        .or(() -> code.directSupertypes().stream()
                                .flatMap(supertype -> staticField(supertype, name).stream())
                                .findFirst()));
    }

    MethodEffects effectsOf(ClassCode.Method method) {
        return effects(method, method.body());
    }

    MethodEffects initialiserOf(ClassCode type) {
        return effects(type, type::describeInitialiser);
    }

    /** Notes a use of a static field, and returns the roots of its value. */
    Set<Root> touch(MethodEffects user, StaticField field) {
        if (HazardPatterns.has("ignored", field.owner() + "#" + field.name())
                || HazardPatterns.has("ignored", field.type() + "#")) {
            return Set.of();
        }
        user.touches.add(field);
        codeOf(field.owner())
                .ifPresent(owner -> user.callees.add(effects(field, into -> owner.describeBehaviour(field, into))));
        return Set.of(field);
    }

    /**
     * Notes a call, and returns the roots of its result.
     *
     * @param arguments the roots of the receiver, which are none for a static method, and then of each argument
     */
    Set<Root> call(MethodEffects caller, String type, String name, List<Set<Root>> arguments) {
        if (HazardPatterns.has("ignored", type.replace('$', '.') + "#" + name)) {
            return Set.of();
        }
        ClassCode code = codeOf(type).orElse(null);
        if (code == null) {
            return callClosed(caller, type.replace('$', '.'), name, arguments);
        }
        // The constants of an enum can override its methods, and hold functions.
        code.enumConstants().stream()
                .filter(constant -> !name.equals(ClassCode.CONSTRUCTOR) && declares(code, name, arguments))
                .forEach(constant -> touch(caller, constant));
        Set<Root> result = new LinkedHashSet<>();
        Stream.concat(Stream.of(code), name.equals(ClassCode.CONSTRUCTOR) ? Stream.empty() : subclassesOf(type, code))
                .flatMap(each -> each.methods().stream())
                .filter(method -> method.accepts(name, arguments.size() - 1))
                .forEach(method -> result.addAll(enter(caller, method, arguments)));
        if (!declares(code, name, arguments) && !name.equals(ClassCode.CONSTRUCTOR)) {
            code.directSupertypes().forEach(supertype -> result.addAll(call(caller, supertype, name, arguments)));
        }
        return result;
    }

    /** Notes that any method of an object may be called. */
    void callAll(MethodEffects caller, String type, Set<Root> object) {
        codeOf(type).stream()
                .flatMap(code -> code.methods().stream())
                .filter(method -> !method.isStatic() && !method.name().equals(ClassCode.CONSTRUCTOR))
                .forEach(method -> enter(caller, method, List.of(object)));
    }

    private static boolean declares(ClassCode code, String name, List<Set<Root>> arguments) {
        return code.methods().stream().anyMatch(method -> method.accepts(name, arguments.size() - 1));
    }

    private Stream<ClassCode> subclassesOf(String type, ClassCode code) {
        return Stream.concat(code.nest().stream(), code.permittedSubclasses().stream())
                .distinct()
                .flatMap(name -> codeOf(name)
                        .filter(each -> each.directSupertypes().contains(type))
                        .stream()
                        .flatMap(each -> Stream.concat(Stream.of(each), subclassesOf(name, each))));
    }

    private Set<Root> enter(MethodEffects caller, ClassCode.Method method, List<Set<Root>> arguments) {
        MethodEffects callee = effectsOf(method);
        caller.callees.add(callee);
        caller.changes.addAll(substitute(callee.changes, arguments));
        return substitute(callee.returns, arguments);
    }

    private static Set<Root> substitute(Set<Root> roots, List<Set<Root>> arguments) {
        Set<Root> outer = new LinkedHashSet<>();
        for (Root root : roots) {
            if (!(root instanceof MethodEffects.Argument argument)) {
                outer.add(root);
            } else if (argument.index() < arguments.size()) {
                outer.addAll(arguments.get(argument.index()));
            }
        }
        return outer;
    }

    private static Set<Root> callClosed(MethodEffects caller, String type, String name, List<Set<Root>> arguments) {
        String member = type + "#" + name;
        if (!name.equals(ClassCode.CONSTRUCTOR) && HazardPatterns.has("changesReceiver", member)) {
            caller.changes.addAll(arguments.get(0));
        } else if (arguments.size() > 1 && HazardPatterns.has("changesFirst", member)) {
            caller.changes.addAll(arguments.get(1));
        } else if (arguments.size() > 3 && HazardPatterns.has("changesThird", member)) {
            caller.changes.addAll(arguments.get(3));
        } else if (arguments.size() > 1 && HazardPatterns.has("wraps", member)) {
            return arguments.get(1);
        }
        // Each thread has its own value of a ThreadLocal.
        boolean isSeparate = COPIES.matcher(name).matches() || type.equals(ThreadLocal.class.getName());
        return isSeparate ? Set.of() : arguments.get(0);
    }

    // A recursive call gets the effects as far as they are known. Those on statics still reach it, through its callees.
    private MethodEffects effects(Object key, Consumer<MethodEffects> describe) {
        MethodEffects effects = known.get(key);
        if (effects == null) {
            effects = new MethodEffects();
            if (depth < MAX_DEPTH) {
                known.put(key, effects);
                depth++;
                describe.accept(effects);
                depth--;
            }
        }
        return effects;
    }
}
