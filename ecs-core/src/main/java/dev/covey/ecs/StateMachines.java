package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An app's state machines, and the order in which they change. */
final class StateMachines {
    private final Engine engine;
    private final Map<Class<?>, StateMachine> byType = new LinkedHashMap<>();

    // Parents come before their sub-states.
    private final List<StateMachine> declared = new ArrayList<>();

    StateMachines(Engine engine) {
        this.engine = engine;
    }

    StateMachine of(Class<?> type) {
        return byType.computeIfAbsent(type, unused -> new StateMachine(type, engine.storage.cells()));
    }

    boolean isEmpty() {
        return byType.isEmpty();
    }

    StateMachine declared(Class<?> type) {
        StateMachine machine = byType.get(type);
        if (machine == null || !machine.isDeclared()) {
            throw new ConfigurationException("State " + type.getSimpleName()
                    + " is used but never initialised. Call app.initState with its first value.");
        }
        return machine;
    }

    void declare(Enum<?> initial, @Nullable Enum<?> within) {
        Class<?> type = initial.getDeclaringClass();
        boolean transientParent =
                within != null && declared(within.getDeclaringClass()).isTransient();
        if (!StateMachine.isTransient(type)) {
            if (transientParent) {
                throw new ConfigurationException(type.getSimpleName()
                        + " is simulated, so it cannot depend on the transient state " + within
                        + ". Make both @Transient or neither.");
            }
            engine.guard.requireWritable("state " + type.getSimpleName());
        }
        StateMachine machine = of(type);
        machine.declare(initial, within);
        declared.add(machine);
        engine.schedules.planAgain();
    }

    void requireAllDeclared() {
        byType.keySet().forEach(this::declared);
    }

    /** Makes the requested changes of the simulated or of the transient machines: all exits come before any entry. */
    void apply(boolean transients) {
        if (declared.isEmpty()) {
            return;
        }
        Map<StateMachine, Change> changes = new LinkedHashMap<>();
        for (StateMachine machine : declared) {
            Change change = machine.isTransient() == transients ? changeOf(machine, changes) : null;
            if (change != null) {
                changes.put(machine, change);
            }
        }
        List<Change> outward = new ArrayList<>(changes.values());
        Collections.reverse(outward);
        outward.forEach(this::exit);
        changes.forEach((machine, change) -> machine.moveTo(change.to()));
        for (Change change : changes.values()) {
            if (change.from() != null && change.to() != null) {
                engine.schedules.runIfPresent(Schedule.ofTransition(change.from(), change.to()));
            }
        }
        for (Change change : changes.values()) {
            if (change.to() != null) {
                engine.schedules.runIfPresent(Schedules.onEnter(change.to()));
            }
        }
    }

    private @Nullable Change changeOf(StateMachine machine, Map<StateMachine, Change> earlier) {
        Enum<?> from = machine.entered();
        Enum<?> requested = machine.takeRequest();
        boolean restarts = from == null;
        Enum<?> within = machine.parentState();
        if (within != null) {
            StateMachine parent = of(within.getDeclaringClass());
            Change parentChange = earlier.get(parent);
            if ((parentChange != null ? parentChange.to() : parent.entered()) != within) {
                return from == null ? null : new Change(from, null);
            }
            restarts |= parentChange != null;
        }
        if (requested == null && !restarts) {
            return null;
        }
        return new Change(from, requested != null ? requested : machine.initial());
    }

    private void exit(Change change) {
        Enum<?> state = change.from();
        if (state == null) {
            return;
        }
        engine.schedules.runIfPresent(Schedules.onExit(state));
        Storage storage = engine.storage;
        ComponentInfo scope = storage.components().of(DespawnOnExit.class);
        DespawnOnExit scoped = DespawnOnExit.of(state);
        // Through the tables and not a query, so that disabled and transient entities go too.
        long[] doomed = storage.tables().sorted().stream()
                .filter(table -> table.column(scope) != null)
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .filter(entity -> scoped.equals(storage.get(entity, scope)))
                .toArray();
        storage.guard().actAs("Leaving state " + state);
        Arrays.stream(doomed).forEach(engine.mutator::despawn);
    }

    private record Change(@Nullable Enum<?> from, @Nullable Enum<?> to) {}
}
