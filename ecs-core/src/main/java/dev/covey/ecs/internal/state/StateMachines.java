package dev.covey.ecs.internal.state;

import dev.covey.ecs.DespawnOnEnter;
import dev.covey.ecs.DespawnOnExit;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SourceStates;
import dev.covey.ecs.TickRun;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.PlainTypes;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An app's state machines, and the order in which they change. */
public final class StateMachines {
    private final Storage storage;
    private final ScopedEntities scoped;
    private final Map<Class<?>, StateMachine> byType = new LinkedHashMap<>();

    // Each comes after those that it depends on.
    private final List<StateMachine> declared = new ArrayList<>();
    private List<TypeHandle<?>> handles = List.of();

    public StateMachines(Storage storage, Mutator mutator) {
        this.storage = storage;
        scoped = new ScopedEntities(storage, mutator);
    }

    public StateMachine of(Class<?> type) {
        return byType.computeIfAbsent(type, unused -> new StateMachine(type, storage.cells()));
    }

    public boolean isEmpty() {
        return byType.isEmpty();
    }

    public StateMachine declared(Class<?> type) {
        StateMachine machine = byType.get(type);
        if (machine == null || !machine.isDeclared()) {
            throw new ConfigurationException("State " + type.getSimpleName()
                    + " is used but never initialised. Call app.initState with its first value.");
        }
        return machine;
    }

    public void declare(Enum<?> initial, @Nullable Enum<?> within) {
        Class<?> type = initial.getDeclaringClass();
        boolean transientParent =
                within != null && declared(within.getDeclaringClass()).isTransient();
        if (!PlainTypes.isTransient(type)) {
            if (transientParent) {
                throw new ConfigurationException(type.getSimpleName()
                        + " is simulated, so it cannot depend on the transient state " + within
                        + ". Make both @Transient or neither.");
            }
            storage.guard().requireWritable("state " + type.getSimpleName());
        }
        StateMachine machine = of(type);
        machine.declare(initial, within);
        append(machine);
    }

    public <S extends Enum<S>> void declareComputed(Class<S> type, Function<SourceStates, Optional<S>> function) {
        if (!PlainTypes.isTransient(type)) {
            storage.guard().requireWritable("state " + type.getSimpleName());
        }
        StateMachine machine = of(type);
        machine.declareComputed(function);
        append(machine);
    }

    private void append(StateMachine machine) {
        declared.add(machine);
        handles = declared.stream()
                .<TypeHandle<?>>map(each -> each.cell().handle())
                .toList();
    }

    public void requireAllDeclared() {
        for (Class<?> type : byType.keySet()) {
            declared(type);
        }
    }

    /** Returns the types of the machines' present states. */
    public List<TypeHandle<?>> handles() {
        return handles;
    }

    /** Returns what puts back all that a server has dictated so far, for a step that is run again. */
    public Runnable rememberDictations() {
        List<Runnable> resets =
                declared.stream().map(StateMachine::rememberDictation).toList();
        return () -> resets.forEach(Runnable::run);
    }

    /** Makes the requested changes of the simulated or of the transient machines: all exits come before any entry. */
    public void apply(boolean transients, Consumer<Schedule> run) {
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
        outward.forEach(change -> exit(change, run));
        changes.forEach((machine, change) -> machine.moveTo(change.to()));
        changes.forEach((machine, change) -> despawnOnEntry(machine, change.to()));
        for (Change change : changes.values()) {
            if (change.from() != null && change.to() != null) {
                run.accept(transition(change.from(), change.to()));
            }
        }
        for (Change change : changes.values()) {
            if (change.to() != null) {
                run.accept(Schedules.onEnter(change.to()));
            }
        }
    }

    private @Nullable Change changeOf(StateMachine machine, Map<StateMachine, Change> earlier) {
        Enum<?> from = machine.entered();
        Enum<?> requested = machine.takeRequest();
        if (machine.isComputed() && !machine.isDictated()) {
            Enum<?> to = machine.compute(new Sources(machine, earlier));
            return to == from ? null : new Change(from, to);
        }
        boolean restarts = from == null;
        Enum<?> within = machine.parentState();
        if (within != null) {
            StateMachine parent = of(within.getDeclaringClass());
            if (stateAfter(parent, earlier) != within) {
                return from == null ? null : new Change(from, null);
            }
            restarts |= earlier.containsKey(parent);
        }
        if (machine.isDictated()) {
            return dictatedChange(machine, restarts);
        }
        if (requested == null && !restarts) {
            return null;
        }
        return new Change(from, requested != null ? requested : machine.initial());
    }

    private static @Nullable Enum<?> stateAfter(StateMachine machine, Map<StateMachine, Change> changes) {
        Change change = changes.get(machine);
        return change != null ? change.to() : machine.entered();
    }

    private static @Nullable Change dictatedChange(StateMachine machine, boolean restarts) {
        StateMachine.Dictation dictation = machine.takeDictation();
        Enum<?> from = machine.entered();
        Enum<?> to = dictation.state();
        return from != to || (to != null && (restarts || dictation.reenter())) ? new Change(from, to) : null;
    }

    private void exit(Change change, Consumer<Schedule> run) {
        Enum<?> state = change.from();
        if (state == null) {
            return;
        }
        run.accept(Schedules.onExit(state));
        storage.guard().actAs("Leaving state " + state);
        scoped.despawn(DespawnOnExit.class, realm -> true, DespawnOnExit.of(state)::equals);
    }

    /** Despawns the transient entities whose state a restore or load has left. It brings back only the simulated ones. */
    public void despawnTransientsOfOtherStates() {
        for (StateMachine machine : declared) {
            if (!machine.isTransient()) {
                Enum<?> present = machine.current();
                String name = PlainTypes.nameOf(machine.type());
                scoped.despawn(
                        DespawnOnExit.class,
                        Realm.TRANSIENT::equals,
                        scope -> scope.machine().equals(name)
                                && (present == null || !scope.equals(DespawnOnExit.of(present))));
            }
        }
    }

    /** Lets the transient entities see the entries that a restore or a re-run has made, by their net effect. */
    public void presentEntries() {
        for (int i = 0; i < declared.size(); i++) {
            StateMachine machine = declared.get(i);
            Enum<?> state = machine.entered();
            if (state != machine.presented) {
                machine.presented = state;
                if (state != null) {
                    scoped.despawn(DespawnOnEnter.class, Realm.TRANSIENT::equals, DespawnOnEnter.of(state)::equals);
                }
            }
        }
    }

    // A re-run may only repeat an entry that presentation has seen, and has spawned entities since.
    private void despawnOnEntry(StateMachine machine, @Nullable Enum<?> state) {
        boolean presents = machine.isTransient()
                || !((TickRun) storage.cells().resource(TickRun.class).get()).rerun();
        if (presents) {
            machine.presented = state;
        }
        if (state != null) {
            storage.guard().actAs("Entering state " + state);
            scoped.despawn(
                    DespawnOnEnter.class,
                    realm -> presents || realm != Realm.TRANSIENT,
                    DespawnOnEnter.of(state)::equals);
        }
    }

    @SuppressWarnings("unchecked") // Both are states of one machine.
    private static <S extends Enum<S>> Schedule transition(Enum<?> from, Enum<?> to) {
        return Schedules.onTransition((S) from, (S) to);
    }

    private record Change(@Nullable Enum<?> from, @Nullable Enum<?> to) {}

    /** What one computed machine may look at. */
    private final class Sources implements SourceStates {
        private final StateMachine computed;
        private final Map<StateMachine, Change> changes;

        Sources(StateMachine computed, Map<StateMachine, Change> changes) {
            this.computed = computed;
            this.changes = changes;
        }

        @Override
        public <S extends Enum<S>> Optional<S> find(Class<S> states) {
            StateMachine source = declared(states);
            String name = computed.type().getSimpleName();
            if (declared.indexOf(source) >= declared.indexOf(computed)) {
                throw new ConfigurationException(name + " is computed from " + states.getSimpleName()
                        + ", which was not added before it. Add each state after those that it is computed from.");
            }
            if (source.isTransient() && !computed.isTransient()) {
                throw new ConfigurationException(name + " is simulated, so it cannot depend on the transient state "
                        + states.getSimpleName() + ". Make both @Transient or neither.");
            }
            return Optional.ofNullable(states.cast(stateAfter(source, changes)));
        }
    }
}
