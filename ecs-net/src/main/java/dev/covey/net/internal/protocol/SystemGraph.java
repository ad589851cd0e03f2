package dev.covey.net.internal.protocol;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One side's simulation systems, and the <i>values</i> that connect them: its locals, and the resources that are not replicated. */
public final class SystemGraph {
    private final Schema schema;
    private final PluginAccess access;
    private final List<SystemFootprint> declared;
    private final List<SystemFootprint> systems;
    private final List<Value> values;
    private final Map<TypeHandle<?>, Long> proofs = new HashMap<>();
    private final Map<Class<?>, TypeHandle<?>> machines = new HashMap<>();
    private final Set<TypeHandle<?>> valueTypes;
    private final int replaced;

    public SystemGraph(Schema schema, PluginAccess access) {
        this.schema = schema;
        this.access = access;
        declared = access.footprints();
        access.stateMachines().forEach(machine -> machines.put(machine.type().javaClass(), machine));
        systems = declared.stream().map(this::withOneTypePerMachine).toList();
        Map<TypeHandle<?>, Value> byType = new LinkedHashMap<>();
        systems.stream()
                .flatMap(system -> system.values().stream())
                .filter(value ->
                        !isOnBothSides(value.type()) && !value.type().type().is(Trait.DERIVED))
                .forEach(value -> byType.putIfAbsent(value.type(), value));
        values = List.copyOf(byType.values());
        valueTypes = byType.keySet();
        replaced = countReplaced();
    }

    public List<SystemFootprint> systems() {
        return systems;
    }

    public List<Value> values() {
        return values;
    }

    /** Returns whether a system has been added since this was made, or a value has lost its origin. */
    @SuppressWarnings("ReferenceEquality") // The list stays the same object.
    public boolean isOutdated() {
        return access.footprints() != declared || countReplaced() != replaced;
    }

    public List<SystemFootprint> writersOf(TypeHandle<?> type) {
        return systems.stream()
                .filter(system -> system.written().contains(type))
                .toList();
    }

    /** Returns whether a client has values of a type that stand for the server's. */
    public boolean isOnBothSides(TypeHandle<?> type) {
        Class<?> javaClass = type.type().javaClass();
        return isFromPlayOrServer(type)
                || javaClass == FixedTime.class
                || javaClass == Disabled.class
                || (isMachine(type) && schema.replicatesMachine(type.type()));
    }

    /** Returns whether a type is simulated state of which each side keeps its own: a value, or an unreplicated component or machine. */
    public boolean isOwnState(TypeHandle<?> type) {
        DataType<?> data = type.type();
        boolean isSimulated = !data.is(Trait.TRANSIENT) && !data.is(Trait.DERIVED);
        return valueTypes.contains(type)
                || (isSimulated && (data.is(Trait.COMPONENT) || isMachine(type)) && !isOnBothSides(type));
    }

    /** Returns how a component or resource is replicated, or null if it is not. */
    public StateType.@Nullable Rule ruleOf(TypeHandle<?> type) {
        StateType state = schema.state(type);
        // Every query mentions Disabled.
        return state == null || type.type().javaClass() == Disabled.class ? null : state.rule();
    }

    public boolean isReplicated(TypeHandle<?> type) {
        return ruleOf(type) != null;
    }

    /** Returns whether a system uses input or replicated data. */
    public boolean followsPlay(SystemFootprint system) {
        return system.used().stream().anyMatch(this::isFromPlayOrServer);
    }

    /**
     * Returns the unreplicated state and the messages that some systems use, and all such that those are made from.
     *
     * @param counts tests for the systems that take part
     * @param acts tests for those among them to start from
     */
    public Set<TypeHandle<?>> feeding(Predicate<SystemFootprint> counts, Predicate<SystemFootprint> acts) {
        Set<TypeHandle<?>> fed = new LinkedHashSet<>();
        for (int known = -1; known != fed.size(); ) {
            known = fed.size();
            for (SystemFootprint system : systems) {
                if (counts.test(system) && (acts.test(system) || !Collections.disjoint(system.written(), fed))) {
                    system.used().stream().filter(type -> !isOnBothSides(type)).forEach(fed::add);
                }
            }
        }
        return fed;
    }

    /** Returns a hash of a value's type, origin and writers. A client that has the same has shown that the origin is no secret. */
    public long proofOf(Value value) {
        return proofs.computeIfAbsent(value.type(), type -> {
            ByteWriter out = new ByteWriter();
            new GameDescription().addType(type.type(), "").write(out);
            writersOf(type).stream().map(SystemFootprint::name).sorted().forEach(out::writeString);
            Object origin = value.origin();
            if (origin != null) {
                type.type().valueType().write(origin, out);
            }
            return out.digest();
        });
    }

    /**
     * Returns the test for a client's messages that rest on its predictions. All do, but for those whose every sender is a system that
     * uses nothing which is predicted, nor anything that is made from it.
     *
     * @param corrected the values that the server corrects
     */
    public Predicate<TypeHandle<?>> guessedMessages(Set<TypeHandle<?>> corrected) {
        Set<TypeHandle<?>> guessed = new HashSet<>(corrected);
        Set<TypeHandle<?>> written = new HashSet<>();
        for (int known = -1; known != guessed.size(); ) {
            known = guessed.size();
            for (SystemFootprint system : systems) {
                written.addAll(system.written());
                if (system.takesWorld() || !Collections.disjoint(system.used(), guessed) || followsPlay(system)) {
                    guessed.addAll(system.written());
                }
            }
        }
        return type -> guessed.contains(type) || !written.contains(type);
    }

    private boolean isFromPlayOrServer(TypeHandle<?> type) {
        return type.type().is(Trait.INPUT) || isReplicated(type);
    }

    /** Returns whether a type is a state machine's, and not that of the same enum as a component. */
    public boolean isMachine(TypeHandle<?> type) {
        return machines.containsKey(type.type().javaClass()) && !type.type().is(Trait.COMPONENT);
    }

    // To set a machine's next state is to change its state.
    private SystemFootprint withOneTypePerMachine(SystemFootprint system) {
        return new SystemFootprint(
                system.name(),
                withOneTypePerMachine(system.used()),
                withOneTypePerMachine(system.written()),
                system.values(),
                system.takesWorld(),
                system.hasCommands(),
                system.queries());
    }

    private Set<TypeHandle<?>> withOneTypePerMachine(Set<TypeHandle<?>> types) {
        Set<TypeHandle<?>> merged = new LinkedHashSet<>();
        types.forEach(type ->
                merged.add(isMachine(type) ? machines.getOrDefault(type.type().javaClass(), type) : type));
        return merged;
    }

    private int countReplaced() {
        int count = 0;
        for (int i = 0; i < values.size(); i++) {
            count += values.get(i).isReplaced() ? 1 : 0;
        }
        return count;
    }
}
