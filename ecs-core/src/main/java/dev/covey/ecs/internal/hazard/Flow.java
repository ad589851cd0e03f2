package dev.covey.ecs.internal.hazard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.Type;

/**
 * Holds the activations and the heap, and interprets until neither changes. That ends, because values only grow, and
 * there are only so many origins and activations.
 */
final class Flow {
    /** Beyond this many activations of a method, its further calls share one. */
    private static final int MAX_ACTIVATIONS = 64;

    private static final String ELEMENTS = "elements";

    private final Map<MethodCode, Map<Context, Activation>> activations = new HashMap<>();
    private final Map<MethodCode, ValueGraph> graphs = new HashMap<>();
    private final Map<Place, Slot> heap = new HashMap<>();
    private final Set<Origin> sorted = new HashSet<>();
    private final Deque<Activation> waiting = new ArrayDeque<>();
    private final Set<Activation> isWaiting = new HashSet<>();

    Activation activate(MethodCode code, List<FlowValue> arguments, int depth) {
        Map<Context, Activation> known = activations.computeIfAbsent(code, unused -> new HashMap<>());
        Context own = new Context(arguments, depth);
        Context context =
                known.size() < MAX_ACTIVATIONS || known.containsKey(own) ? own : new Context(List.of(), depth);
        Activation activation = known.computeIfAbsent(context, unused -> {
            Activation created = new Activation(code, depth, graphOf(code), new Slot());
            // It interrupts its caller, which so has the result before it interprets what depends on that.
            isWaiting.add(created);
            waiting.addFirst(created);
            return created;
        });
        for (int i = 0; i < arguments.size(); i++) {
            activation.add(activation.graph.parameters().get(i), arguments.get(i));
        }
        schedule(activation);
        return activation;
    }

    /** Activates a method for a caller of which nothing is known. */
    Activation activate(MethodCode code, int depth) {
        return activate(code, FlowValue.unknown(code.asCall().operands()), depth);
    }

    ValueGraph graphOf(MethodCode code) {
        return graphs.computeIfAbsent(code, ValueGraphBuilder::build);
    }

    /** Returns the slot of a member, such as a field, of an origin or of a whole class. */
    Slot slot(Object holder, Object member) {
        return heap.computeIfAbsent(new Place(holder, member), unused -> new Slot());
    }

    /** Returns what arrays, collections, streams or optionals can hold. Of a map, that is its values. */
    FlowValue elementsOf(FlowValue containers, Step step) {
        return FlowValue.union(containers.origins().stream().map(container -> {
            if (container instanceof Origin.Made) {
                return slot(container, ELEMENTS).read(step);
            }
            return FlowValue.of(container instanceof Origin.Field ? container : unknownElementOf(container));
        }));
    }

    void addElements(FlowValue containers, FlowValue elements) {
        containers.all(Origin.Made.class).forEach(made -> slot(made, ELEMENTS).add(elements));
    }

    void markSorted(FlowValue containers) {
        sorted.addAll(containers.origins());
    }

    boolean isSorted(FlowValue containers) {
        return containers.all(Origin.Made.class).anyMatch(sorted::contains);
    }

    void solve(BiConsumer<Activation, ValueNode> interpret) {
        while (!waiting.isEmpty()) {
            Activation first = waiting.getFirst();
            if (first.hasStale()) {
                interpret.accept(first, first.takeStale());
            } else {
                isWaiting.remove(waiting.removeFirst());
            }
        }
    }

    private static Origin unknownElementOf(Origin container) {
        if (container instanceof Origin.Unknown array && array.type().startsWith("[")) {
            Type element = Type.getType(array.type().substring(1));
            if (FlowValue.isReference(element)) {
                return new Origin.Unknown(element.getInternalName());
            }
        }
        return new Origin.Unknown(ClassFiles.OBJECT);
    }

    /** Has it wait behind the others, so that one turn serves all that they change. */
    private void schedule(Activation activation) {
        if (activation.hasStale() && isWaiting.add(activation)) {
            waiting.addLast(activation);
        }
    }

    private record Context(List<FlowValue> arguments, int depth) {}

    private record Place(Object holder, Object member) {}

    private record Reader(Activation activation, ValueNode node) {}

    /** A place that values flow into. It only grows, and whatever has read it is interpreted again when it does. */
    final class Slot {
        private final Set<Reader> readers = new LinkedHashSet<>();
        private FlowValue values = FlowValue.NONE;

        FlowValue read(Step reader) {
            readers.add(new Reader(reader.activation, reader.node));
            return values;
        }

        void add(FlowValue more) {
            if (!values.includes(more)) {
                values = values.plus(more);
                for (Reader reader : readers) {
                    reader.activation().markStale(reader.node());
                    schedule(reader.activation());
                }
            }
        }
    }
}
