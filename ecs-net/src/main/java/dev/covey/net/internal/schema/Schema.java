package dev.covey.net.internal.schema;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.Replicated;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the types that one side can send or receive. */
public final class Schema {
    private final List<StateType> states;
    private final List<EventType> events;
    private final Set<String> compiledIn;
    private final Set<Class<?>> requestedMachines;
    private final IdentityHashMap<TypeHandle<?>, StateType> statesByHandle = new IdentityHashMap<>();
    private final Map<LayoutKey, Layout> layouts = new HashMap<>();
    private final List<Layout> layoutsById = new ArrayList<>();

    public Schema(
            List<StateType> states, List<EventType> events, Set<String> compiledIn, Set<Class<?>> requestedMachines) {
        this.states = List.copyOf(states);
        this.events = List.copyOf(events);
        this.compiledIn = Set.copyOf(compiledIn);
        this.requestedMachines = Set.copyOf(requestedMachines);
        states.forEach(state -> statesByHandle.put(state.handle(), state));
    }

    public List<StateType> states() {
        return states;
    }

    public List<EventType> events() {
        return events;
    }

    public @Nullable StateType state(TypeHandle<?> type) {
        return statesByHandle.get(type);
    }

    /** Returns whether this side has marked or requested the state machine of an enum. */
    public boolean replicatesMachine(DataType<?> machine) {
        return requestedMachines.contains(machine.javaClass())
                || machine.annotation(Replicated.class).isPresent();
    }

    /** Returns whether this build has a type of a name, networked or not. */
    public boolean isCompiledIn(String name) {
        return compiledIn.contains(name);
    }

    /** Returns whether a server sends values of a type to its clients. */
    public boolean goesToClients(TypeHandle<?> type) {
        return state(type) != null
                || events.stream()
                        .anyMatch(event -> event.handle() == type && event.route() == EventType.Route.TO_CLIENTS);
    }

    /**
     * Returns the type of what a client has sent under a number.
     *
     * @throws FormatException if there is none, or it does not travel this way
     */
    public EventType eventFromClient(long number, EventType.Route route, boolean reliable) {
        EventType type =
                events.get(BitReader.below(number - MessageNumbers.FIRST_EVENT, events.size(), "a message's type"));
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

    /** Returns what the other side must agree on, for each type that it knows too. */
    public GameDescription describe() {
        GameDescription description = new GameDescription();
        for (StateType state : states) {
            String role = (state.isResource() ? "a resource" : "a component")
                    + (state.rule().once() ? " sent once" : "");
            description.addType(
                    state.type(),
                    role,
                    column -> state.quantized().encodingAt(column).describe());
        }
        for (EventType event : events) {
            String role = switch (event.route()) {
                case INPUT -> "an input";
                case TO_SERVER -> "a message to the server";
                case TO_CLIENTS -> "a message to clients";
            };
            description.addType(event.type(), role);
        }
        return description;
    }

    private record LayoutKey(BitSet typeIds, boolean exact) {}
}
