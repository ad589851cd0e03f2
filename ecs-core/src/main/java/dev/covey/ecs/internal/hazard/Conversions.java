package dev.covey.ecs.internal.hazard;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Judges the turning of values into text or hash codes, which is a hazard for some types and not for others. */
final class Conversions {
    private final ClassFiles classes;
    private final HazardList list;
    private final Flow flow;
    private final TypeFacts types;
    private final CallResolver calls;

    Conversions(ClassFiles classes, HazardList list, Flow flow, TypeFacts types, CallResolver calls) {
        this.classes = classes;
        this.list = list;
        this.flow = flow;
        this.types = types;
        this.calls = calls;
    }

    void convert(Kind kind, Type type, FlowValue values, Step step) {
        if (FlowValue.isReference(type)) {
            convert(kind, values, step);
        } else if (kind == Kind.TEXT && (type.getSort() == Type.FLOAT || type.getSort() == Type.DOUBLE)) {
            reportText(list.advice("floatText"), step);
        }
    }

    void convert(Kind kind, FlowValue values, Step step) {
        if (kind == Kind.TEXT ? isOnlyLogged(step) : isInCollection(step)) {
            return;
        }
        Set<Origin> seen = new HashSet<>(values.origins());
        Queue<Origin> waiting = new ArrayDeque<>(values.origins());
        while (!waiting.isEmpty()) {
            for (Origin object : calls.implementations(waiting.remove(), ClassFiles.OBJECT)) {
                convert(kind, object, step).origins().stream().filter(seen::add).forEach(waiting::add);
            }
        }
    }

    /** Judges a call of {@code String.format}, whose last argument holds the values and follows the format. */
    void format(Call call, List<FlowValue> arguments, Step step) {
        boolean hasLocale = call.parameterNames().contains("Locale");
        List<String> formats = arguments
                .get(arguments.size() - 2)
                .all(Origin.Format.class)
                .map(Origin.Format::text)
                .toList();
        if (formats.stream().anyMatch(format -> list.hasText("floatFormat", format))) {
            reportText(list.advice("floatText"), step);
        } else if (!hasLocale && formats.stream().anyMatch(format -> list.hasText("localFormat", format))) {
            reportText(list.advice("locale"), step);
        } else {
            convert(Kind.TEXT, flow.elementsOf(arguments.get(arguments.size() - 1), step), step);
        }
    }

    /** Converts one object, and returns the elements that are converted with it. */
    private FlowValue convert(Kind kind, Origin object, Step step) {
        String type = TypeFacts.of(object).orElse(null);
        if (type == null) {
            return FlowValue.NONE;
        }
        MethodCode method = classes.resolve(new Call(Opcodes.INVOKEVIRTUAL, type, kind.name, kind.descriptor))
                .orElse(null);
        if (method != null && !classes.isClosed(method.owner().name)) {
            calls.enter(method, List.of(FlowValue.of(object)), step);
        } else if (showsIdentity(kind, object, type, method)) {
            step.report(list.advice("identity"));
        } else if (kind == Kind.TEXT && (type.equals("java/lang/Float") || type.equals("java/lang/Double"))) {
            step.report(list.advice("floatText"));
        } else if (kind == Kind.TEXT && types.canBe(Origin.Order.HASH, FlowValue.of(object))) {
            step.report(list.advice("hashOrder"));
        } else if (object instanceof Origin.Made) {
            return flow.elementsOf(FlowValue.of(object), step);
        }
        return FlowValue.NONE;
    }

    private boolean showsIdentity(Kind kind, Origin object, String type, @Nullable MethodCode method) {
        if (type.startsWith("[")) {
            return true;
        } else if (kind == Kind.HASH && classes.isSubtype(type, "java/lang/Enum")) {
            return true;
        }
        // Behind an interface or Object itself can be a class that has its own method.
        boolean isThatClass = (object instanceof Origin.Made made && made.isExact())
                || !(type.equals(ClassFiles.OBJECT) || classes.has(type, Opcodes.ACC_ABSTRACT));
        return isThatClass && method != null && method.owner().name.equals(ClassFiles.OBJECT);
    }

    private void reportText(String advice, Step step) {
        if (!isOnlyLogged(step)) {
            step.report(advice);
        }
    }

    /** Returns whether the text goes, by way of concatenation alone, into a log or an exception's message. */
    private boolean isOnlyLogged(Step step) {
        for (AbstractInsnNode next = step.instruction.getNext(); next != null; next = next.getNext()) {
            if (next instanceof MethodInsnNode use && !use.owner.startsWith("java/lang/String")) {
                Call call = new Call(use.getOpcode(), use.owner, use.name, use.desc);
                if (call.parameterNames().stream().anyMatch(name -> name.equals("String") || name.equals("Object"))) {
                    return list.has("ignored", call)
                            || (use.desc.endsWith("String;)Ljava/lang/Object;") && list.has("wraps", call));
                }
            } else if (endsExpression(next)) {
                return false;
            }
        }
        return false;
    }

    private static boolean endsExpression(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode
                || switch (instruction.getOpcode()) {
                    case Opcodes.ASTORE, Opcodes.ISTORE, Opcodes.AASTORE, Opcodes.PUTFIELD, Opcodes.PUTSTATIC -> true;
                    case Opcodes.ARETURN, Opcodes.IRETURN, Opcodes.POP -> true;
                    default -> false;
                };
    }

    // A hash table asks for hash codes to look things up.
    private boolean isInCollection(Step step) {
        MethodCode code = step.activation.code;
        return !code.method().name.equals(Kind.HASH.name)
                && (classes.isSubtype(code.owner().name, "java/lang/Iterable")
                        || classes.isSubtype(code.owner().name, "java/util/Map"));
    }

    enum Kind {
        TEXT("toString", "()Ljava/lang/String;"),
        HASH("hashCode", "()I");

        private final String name;
        private final String descriptor;

        Kind(String name, String descriptor) {
            this.name = name;
            this.descriptor = descriptor;
        }

        static Kind named(String method) {
            return method.equals(HASH.name) ? HASH : TEXT;
        }
    }
}
