package dev.covey.ecs.internal.hazard;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Stands in for the code of closed classes. From a call's signature and the list of hazards it works out what the call
 * changes, whose order it shows, which of the game's functions it runs, and where the elements go.
 */
final class ClosedCalls {
    private static final String COLLECTORS = "java/util/stream/Collectors";
    private static final String ENTRY = "java/util/Map$Entry";

    private final ClassFiles classes;
    private final HazardList list;
    private final Flow flow;
    private final TypeFacts types;
    private final CallResolver calls;
    private final Conversions conversions;

    ClosedCalls(
            ClassFiles classes,
            HazardList list,
            Flow flow,
            TypeFacts types,
            CallResolver calls,
            Conversions conversions) {
        this.classes = classes;
        this.list = list;
        this.flow = flow;
        this.types = types;
        this.calls = calls;
        this.conversions = conversions;
    }

    FlowValue call(Call call, List<FlowValue> arguments, Step step) {
        return new Invocation(call, arguments, step).run();
    }

    private final class Invocation {
        private final Call call;
        private final List<FlowValue> arguments;
        private final Step step;
        private final List<Type> operands;
        private final int firstParameter;
        private final FlowValue receiver;

        Invocation(Call call, List<FlowValue> arguments, Step step) {
            this.call = call;
            this.arguments = arguments;
            this.step = step;
            operands = call.operands();
            firstParameter = call.hasReceiver() ? 1 : 0;
            receiver = call.hasReceiver() ? arguments.get(0) : FlowValue.NONE;
        }

        FlowValue run() {
            if (is("wraps")) {
                return arguments.get(0);
            }
            judgeConversions();
            noteChanges();
            FlowValue result = call.owner().equals(COLLECTORS) ? collector() : result(runFunctions());
            judgeOrder(result);
            return result;
        }

        private void judgeConversions() {
            if (is("formats")) {
                conversions.format(call, arguments, step);
            } else if (is("prints") || is("hashes")) {
                Conversions.Kind kind = is("prints") ? Conversions.Kind.TEXT : Conversions.Kind.HASH;
                int at = call.hasReceiver() ? arguments.size() - 1 : 0;
                Type type = operands.get(at);
                if (type.getSort() == Type.ARRAY) {
                    FlowValue elements = FlowValue.of(flow.elementsOf(arguments.get(at), step).origins().stream()
                            .filter(element -> !call.name().startsWith("deep")
                                    || TypeFacts.of(element)
                                            .filter(name -> name.startsWith("["))
                                            .isEmpty()));
                    conversions.convert(kind, type.getElementType(), elements, step);
                } else {
                    conversions.convert(kind, type, arguments.get(at), step);
                }
            } else if (call.owner().equals(ClassFiles.OBJECT) && call.name().equals("hashCode")) {
                step.report(list.advice("identity"));
            }
        }

        private void noteChanges() {
            if (is("changesReceiver")) {
                step.change(receiver);
            } else if (is("changesFirst")) {
                step.change(arguments.get(0));
            } else if (is("changesThird")) {
                step.change(arguments.get(2));
                flow.addElements(arguments.get(2), flow.elementsOf(arguments.get(0), step));
            }
            if (is("sorts") && !arguments.isEmpty()) {
                flow.markSorted(arguments.get(0));
            }
        }

        private void judgeOrder(FlowValue result) {
            boolean traverses = is("traverses") && types.canBe(Origin.Order.HASH, receiver);
            boolean copies = is("copies")
                    && parameters().anyMatch(i -> types.canBe(Origin.Order.HASH, arguments.get(i)) && holdsElements(i));
            FlowValue copy = copies && call.hasReceiver() ? receiver : result;
            boolean keepsOrder = !types.canBe(Origin.Order.HASH, copy) && !types.canBe(Origin.Order.SORTED, copy);
            boolean isCopy = copies || call.name().equals("collect");
            if ((traverses || copies) && (keepsOrder || !isCopy)) {
                step.hazards.add(new Step.Hazard(list.advice("hashOrder"), copy));
            }
        }

        /** Runs the functions that it is given, and returns what they return. */
        private FlowValue runFunctions() {
            FlowValue elements = flow.elementsOf(receiver, step);
            return FlowValue.union(parameters().mapToObj(i -> {
                FlowValue lambdas = FlowValue.union(
                        arguments.get(i).all(Origin.Lambda.class).map(lambda -> run(lambda, elements)));
                return lambdas.plus(runOverrides(i));
            }));
        }

        // A map's functions take a key first, and keys are not followed.
        private FlowValue run(Origin.Lambda lambda, FlowValue elements) {
            List<FlowValue> given = new ArrayList<>(FlowValue.unknown(lambda.parameters()));
            if (call.hasReceiver() && !given.isEmpty() && !call.name().equals("computeIfAbsent")) {
                given.set(given.size() - 1, elements);
            }
            return calls.invoke(lambda, given, step);
        }

        /** Runs the methods by which an object of the game implements the interface that a parameter asks for. */
        private FlowValue runOverrides(int parameter) {
            Type type = operands.get(parameter);
            if (type.getSort() != Type.OBJECT || !classes.has(type.getInternalName(), Opcodes.ACC_INTERFACE)) {
                return FlowValue.NONE;
            }
            FlowValue objects = FlowValue.of(arguments.get(parameter).origins().stream()
                    .filter(origin ->
                            TypeFacts.of(origin).flatMap(classes::readOpen).isPresent()));
            return FlowValue.union(classes.read(type.getInternalName()).stream()
                    .flatMap(MethodCode::allOf)
                    .filter(code -> !objects.origins().isEmpty() && (code.method().access & Opcodes.ACC_ABSTRACT) != 0)
                    .map(code -> new Call(
                            Opcodes.INVOKEINTERFACE, code.owner().name, code.method().name, code.method().desc))
                    .filter(method -> !Set.of("equals", "hashCode").contains(method.name()))
                    .filter(method -> objects.origins().stream().allMatch(object -> isOpen(method, object)))
                    .map(method -> {
                        List<FlowValue> given = new ArrayList<>(FlowValue.unknown(method.operands()));
                        given.set(0, objects);
                        return calls.call(method, given, step);
                    }));
        }

        private boolean isOpen(Call method, Origin object) {
            return TypeFacts.of(object)
                    .flatMap(type -> classes.resolve(method.on(type)))
                    .filter(code -> !classes.isClosed(code.owner().name))
                    .isPresent();
        }

        /** A collector stands for what it will return. */
        private FlowValue collector() {
            FlowValue downstream = parameter("Collector");
            FlowValue supplied = FlowValue.union(parameter("Supplier")
                    .all(Origin.Lambda.class)
                    .map(lambda -> calls.invoke(lambda, List.of(), step)));
            if (call.name().equals("collectingAndThen")) {
                return FlowValue.union(parameter("Function")
                        .all(Origin.Lambda.class)
                        .map(finisher -> calls.invoke(finisher, List.of(downstream), step)));
            } else if (call.name().matches("mapping|flatMapping|filtering")) {
                return downstream;
            }
            Origin.Order order = is("makesHashed") ? Origin.Order.HASH : Origin.Order.INSERTION;
            if (call.name().matches("counting|(summing|averaging|summarizing)(Int|Long)")) {
                order = Origin.Order.SORTED;
            }
            FlowValue result = call.parameterNames().contains("Supplier")
                    ? supplied
                    : FlowValue.of(new Origin.Made(step.instruction, ClassFiles.OBJECT, false, order));
            flow.addElements(result, downstream.plus(FlowValue.unknown(Type.getObjectType(ClassFiles.OBJECT))));
            return result;
        }

        private FlowValue result(FlowValue computed) {
            Type type = call.result();
            FlowValue given = FlowValue.union(parameters().mapToObj(this::elementsGivenBy));
            if (call.isConstructor() || is("changesReceiver")) {
                flow.addElements(receiver, given.plus(call.name().startsWith("compute") ? computed : FlowValue.NONE));
            } else if (is("changesFirst")) {
                flow.addElements(arguments.get(0), given.plus(computed));
            }
            if (!FlowValue.isReference(type) || TypeFacts.isScalar(type.getInternalName()) || !isContainers()) {
                return FlowValue.unknown(type);
            } else if (call.name().equals("collect") && call.parameterNames().contains("Collector")) {
                return parameter("Collector");
            } else if (call.name().equals("clone")) {
                return container(call.owner(), flow.elementsOf(receiver, step));
            } else if (type.getInternalName().equals(ClassFiles.OBJECT)) {
                boolean isElement = call.hasReceiver() && !call.name().matches("getKey|(first|last)Key|apply|call");
                return isElement
                        ? flow.elementsOf(receiver, step).plus(given).plus(computed)
                        : FlowValue.unknown(type).plus(computed);
            }
            return container(type.getInternalName(), elementsOfResult(given, computed));
        }

        private FlowValue elementsOfResult(FlowValue given, FlowValue computed) {
            FlowValue own = flow.elementsOf(receiver, step);
            FlowValue anything = FlowValue.unknown(Type.getObjectType(ClassFiles.OBJECT));
            if (call.name().equals("entrySet")) {
                FlowValue entry = FlowValue.of(new Origin.Made(step.instruction, ENTRY, false, Origin.Order.INSERTION));
                flow.addElements(entry, own);
                return entry;
            } else if (call.name().matches("map|mapToObj|withInitial|generate")) {
                return computed.origins().isEmpty() ? anything : computed;
            } else if (call.name().equals("flatMap")) {
                return flow.elementsOf(computed, step).plus(anything);
            } else if (call.name().matches(".*[kK]ey(s|Set)|boxed|allOf|range|complementOf")) {
                return anything;
            }
            boolean isFactory = !call.hasReceiver() && parameters().anyMatch(this::holdsElements);
            return call.hasReceiver() || isFactory ? own.plus(given) : anything;
        }

        private FlowValue container(String type, FlowValue elements) {
            boolean keepsOrder = is("views") || call.name().equals("clone");
            boolean hashed = (is("makesHashed") && !is("makesSingleton"))
                    || (keepsOrder && types.canBe(Origin.Order.HASH, receiver))
                    || (call.name().equals("concat")
                            && arguments.stream().anyMatch(each -> types.canBe(Origin.Order.HASH, each)));
            Origin.Order order = hashed ? Origin.Order.HASH : types.orderOf(type);
            FlowValue made = FlowValue.of(new Origin.Made(step.instruction, type, false, order));
            flow.addElements(made, elements);
            boolean writesThrough = is("views") || call.name().matches("(list|descending)?[iI]terator");
            return writesThrough ? made.plus(receiver.statics()) : made;
        }

        /** Of a map's key and value only the value is an element. */
        private FlowValue elementsGivenBy(int parameter) {
            if (!holdsElements(parameter)) {
                return FlowValue.NONE;
            } else if (!operands.get(parameter).getInternalName().equals(ClassFiles.OBJECT)) {
                return flow.elementsOf(arguments.get(parameter), step);
            }
            boolean isKey =
                    (parameter - firstParameter) % 2 == 0 && call.owner().contains("Map");
            boolean isLookup = call.name().matches("get|remove|contains.*|equals|indexOf");
            return isKey || isLookup ? FlowValue.NONE : arguments.get(parameter);
        }

        private boolean holdsElements(int parameter) {
            Type type = operands.get(parameter);
            return FlowValue.isReference(type)
                    && (type.getSort() == Type.ARRAY
                            || type.getInternalName().equals(ClassFiles.OBJECT)
                            || Stream.of("java/lang/Iterable", "java/util/Map", "java/util/stream/BaseStream")
                                    .anyMatch(container -> classes.isSubtype(type.getInternalName(), container)));
        }

        // What Covey and the rest of the JDK return has nothing to do with what they were given.
        private boolean isContainers() {
            String owner = call.owner();
            return owner.startsWith("[")
                    || owner.matches("java/lang/(Iterable|ThreadLocal|Object)|java/util/(?!function/).*")
                    || list.hasType("closedTypes", owner);
        }

        private FlowValue parameter(String simpleType) {
            int at = call.parameterNames().lastIndexOf(simpleType);
            return at < 0 ? FlowValue.NONE : arguments.get(firstParameter + at);
        }

        private IntStream parameters() {
            return IntStream.range(firstParameter, arguments.size());
        }

        private boolean is(String key) {
            return list.has(key, call);
        }
    }
}
