package dev.covey.ecs.internal.hazard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Finds the methods that a call can run, and returns what they can return. */
final class CallResolver {
    private static final Set<String> CONVERSIONS = Set.of("hashCode()I", "toString()Ljava/lang/String;");

    private final ClassFiles classes;
    private final GameIndex index;
    private final HazardList list;
    private final Flow flow;
    private final TypeFacts types;
    private final Conversions conversions;
    private final ClosedCalls closed;

    /** The lambdas that are being invoked. A method reference has no activation that would end a cycle. */
    private final Set<Origin.Lambda> invoking = new HashSet<>();

    CallResolver(ClassFiles classes, GameIndex index, HazardList list, Flow flow, TypeFacts types) {
        this.classes = classes;
        this.index = index;
        this.list = list;
        this.flow = flow;
        this.types = types;
        conversions = new Conversions(classes, list, flow, types, this);
        closed = new ClosedCalls(classes, list, flow, types, this, conversions);
    }

    Conversions conversions() {
        return conversions;
    }

    FlowValue call(Call call, List<FlowValue> arguments, Step step) {
        Call declared =
                classes.resolve(call).map(code -> call.on(code.owner().name)).orElse(call);
        Optional<String> hazard = list.hazardOf(call).or(() -> list.hazardOf(declared));
        hazard.ifPresent(step::report);
        if (hazard.isPresent() || list.has("ignored", call)) {
            return FlowValue.unknown(call.result());
        } else if (!call.isVirtual()) {
            return callExactly(call, arguments, step);
        } else if (CONVERSIONS.contains(call.name() + call.descriptor())) {
            conversions.convert(Conversions.Kind.named(call.name()), arguments.get(0), step);
            return FlowValue.unknown(call.result());
        }
        FlowValue statics = arguments.get(0).statics();
        Map<Call, FlowValue> receivers = new LinkedHashMap<>();
        FlowValue result = FlowValue.NONE;
        for (Origin receiver : arguments.get(0).origins()) {
            for (Origin each : implementations(receiver, call.owner())) {
                if (each instanceof Origin.Lambda lambda && lambda.site().name.equals(call.name())) {
                    result = result.plus(invoke(lambda, arguments.subList(1, arguments.size()), step));
                } else {
                    receivers.merge(targetOf(call, each), FlowValue.of(each).plus(statics), FlowValue::plus);
                }
            }
        }
        for (Map.Entry<Call, FlowValue> target : receivers.entrySet()) {
            List<FlowValue> bound = new ArrayList<>(arguments);
            bound.set(0, target.getValue());
            result = result.plus(callExactly(target.getKey(), bound, step));
        }
        return result;
    }

    /** Runs a lambda's body, or the method that a reference names. */
    FlowValue invoke(Origin.Lambda lambda, List<FlowValue> arguments, Step step) {
        Call target = Call.of(lambda.target());
        List<Type> operands = target.operands();
        List<FlowValue> all = new ArrayList<>();
        if (target.isConstructor()) {
            all.add(types.make(lambda.site(), target.owner()));
        }
        for (int i = 0; i < lambda.captured().size(); i++) {
            all.add(flow.slot(lambda, i).read(step));
        }
        for (int i = 0; i < Math.min(arguments.size(), lambda.parameters().size()); i++) {
            Type type = lambda.parameters().get(i);
            all.add(
                    FlowValue.isReference(type)
                            ? types.cast(arguments.get(i), type.getInternalName())
                            : FlowValue.NONE);
        }
        if (all.size() != operands.size() || !invoking.add(lambda)) {
            return FlowValue.unknown(target.result());
        }
        try {
            FlowValue result = call(target, all, step);
            return target.isConstructor() ? all.get(0) : result;
        } finally {
            invoking.remove(lambda);
        }
    }

    /** Follows a call into an open class. */
    FlowValue enter(MethodCode code, List<FlowValue> arguments, Step step) {
        if (!code.hasBody() || step.activation.depth == 0) {
            return FlowValue.unknown(code.asCall().result());
        }
        Activation callee = flow.activate(code, arguments, step.activation.calleeDepth());
        step.callees.add(callee);
        return callee.result.read(step);
    }

    /**
     * Returns what a receiver can be. An unknown object of an open type can be any class or lambda of that type in the
     * game.
     */
    List<Origin> implementations(Origin receiver, String named) {
        if (receiver instanceof Origin.Field) {
            return List.of();
        }
        if (!(receiver instanceof Origin.Unknown unknown)) {
            return List.of(receiver);
        }
        String type = classes.isSubtype(unknown.type(), named) ? unknown.type() : named;
        return classes.readOpen(type)
                .map(open -> index.subtypesOf(open).flatMap(this::instancesOf).toList())
                .orElse(List.of(new Origin.Unknown(type)));
    }

    private Stream<Origin> instancesOf(ClassNode type) {
        Stream<Origin> itself = Stream.of(new Origin.Unknown(type.name));
        if ((type.access & Opcodes.ACC_INTERFACE) == 0) {
            return itself;
        }
        Stream<Origin.Lambda> lambdas = index.usersOf(type).stream()
                .flatMap(MethodCode::allOf)
                .flatMap(code -> code.instructions(InvokeDynamicInsnNode.class))
                .filter(Origin.Lambda::isMadeBy)
                .map(Origin.Lambda::new)
                .filter(lambda -> lambda.type().equals(type.name));
        return Stream.concat(itself, lambdas.map(this::withUnknownCaptures));
    }

    /** Lets a lambda have captured anything, as where it is made has not been interpreted. */
    Origin.Lambda withUnknownCaptures(Origin.Lambda lambda) {
        capture(lambda, FlowValue.unknown(lambda.captured()));
        return lambda;
    }

    void capture(Origin.Lambda lambda, List<? extends FlowValue> captured) {
        for (int i = 0; i < captured.size(); i++) {
            flow.slot(lambda, i).add(captured.get(i));
        }
    }

    private Call targetOf(Call call, Origin receiver) {
        boolean isPrivate = classes.resolve(call)
                .filter(code -> (code.method().access & Opcodes.ACC_PRIVATE) != 0)
                .isPresent();
        return TypeFacts.of(receiver)
                .filter(type -> !isPrivate && !type.startsWith("[") && classes.isSubtype(type, call.owner()))
                .map(call::on)
                .orElse(call);
    }

    private FlowValue callExactly(Call call, List<FlowValue> arguments, Step step) {
        Optional<MethodCode> code = classes.resolve(call);
        if (code.isEmpty() && !classes.isClosed(call.owner())) {
            return FlowValue.unknown(call.result()); // Such as an optional dependency that is absent.
        }
        // The list knows some subclasses, such as Random, whose methods a call may name by their interface.
        Optional<String> hazard = list.hazardOf(call);
        if (hazard.isPresent()) {
            step.report(hazard.get());
            return FlowValue.unknown(call.result());
        } else if (classes.isClosed(call.owner()) || list.has("sorts", call)) {
            return closed.call(call, arguments, step);
        }
        ClassNode owner = code.orElseThrow().owner();
        return classes.isClosed(owner.name)
                ? closed.call(call.on(owner.name), arguments, step)
                : enter(code.orElseThrow(), arguments, step);
    }
}
