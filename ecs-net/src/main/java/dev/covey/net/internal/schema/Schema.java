package dev.covey.net.internal.schema;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the types that one side can send or receive. */
public final class Schema {
    private final List<StateType> states;
    private final List<EventType> events;
    private final IdentityHashMap<Class<?>, StateType> statesByClass = new IdentityHashMap<>();
    private final Map<LayoutKey, Layout> layouts = new HashMap<>();
    private final List<Layout> layoutsById = new ArrayList<>();

    public Schema(List<StateType> states, List<EventType> events) {
        this.states = List.copyOf(states);
        this.events = List.copyOf(events);
        states.forEach(state -> statesByClass.put(state.javaClass(), state));
    }

    public List<StateType> states() {
        return states;
    }

    public List<EventType> events() {
        return events;
    }

    public @Nullable StateType state(Class<?> type) {
        return statesByClass.get(type);
    }

    /**
     * Returns the type of what a client has sent under a number.
     *
     * @throws FormatException if there is none, or it does not travel this way
     */
    public EventType eventFromClient(long number, EventType.Route route, boolean reliable) {
        EventType type = events.get(BitReader.below(number - Control.FIRST_EVENT, events.size(), "a message's type"));
        if (type.route() != route || type.reliable() != reliable) {
            throw new FormatException("a client cannot send " + type.type() + " this way");
        }
        return type;
    }

    /** Returns the one layout of the types with these ids. */
    public Layout layout(BitSet typeIds, boolean exact) {
        Layout layout = layouts.get(new LayoutKey(typeIds, exact));
        if (layout == null) {
            layout = new Layout(
                    layouts.size(), typeIds.stream().mapToObj(states::get).toArray(StateType[]::new), exact);
            layouts.put(new LayoutKey((BitSet) typeIds.clone(), exact), layout);
            layoutsById.add(layout);
        }
        return layout;
    }

    public Layout layout(int id) {
        return layoutsById.get(id);
    }

    public int layoutCount() {
        return layouts.size();
    }

    /** Returns, by each type's name, what the other side must agree on: a line for each field. */
    public Map<String, List<String>> describe() {
        Map<String, List<String>> described = new TreeMap<>();
        for (StateType state : states) {
            String role = (state.isResource() ? "a resource" : "a component")
                    + (state.rule().once() ? " sent once" : "");
            described.put(state.type().name(), describe(role, state.type(), state.quantized()));
        }
        for (EventType event : events) {
            String role = switch (event.route()) {
                case INPUT -> "an input";
                case TO_SERVER -> "a message to the server";
                case TO_CLIENTS -> "a message to clients";
            };
            described.put(event.type().name(), describe(role, event.type(), Form.exact(event.type())));
        }
        return described;
    }

    private static List<String> describe(String role, DataType<?> type, Form form) {
        Stream<String> fields = IntStream.range(0, form.size())
                .mapToObj(column -> "field " + type.columns().get(column).name() + ": "
                        + form.leafAt(column).describe());
        return Stream.concat(Stream.of(role), fields).toList();
    }

    private record LayoutKey(BitSet typeIds, boolean exact) {}
}
