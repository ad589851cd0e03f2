package dev.covey.ecs.internal.state;

import dev.covey.ecs.DespawnOnExit;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.type.PlainTypes;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An app's state machines, and the order in which they change. */
public final class StateMachines {
    private final Storage storage;
    private final Mutator mutator;
    private final Map<Class<?>, StateMachine> byType = new LinkedHashMap<>();

    // Parents come before their sub-states.
    private final List<StateMachine> declared = new ArrayList<>();
    private List<TypeHandle<?>> handles = List.of();

    public StateMachines(Storage storage, Mutator mutator) {
        this.storage = storage;
        this.mutator = mutator;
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
        declared.add(machine);
        handles = declared.stream()
                .<TypeHandle<?>>map(each -> each.cell().handle())
                .toList();
    }

    public void requireAllDeclared() {
        byType.keySet().forEach(this::declared);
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
        if (machine.isDictated()) {
            return dictatedChange(machine, restarts);
        }
        if (requested == null && !restarts) {
            return null;
        }
        return new Change(from, requested != null ? requested : machine.initial());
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
        despawnScoped(table -> true, DespawnOnExit.of(state)::equals);
    }

    /** Despawns the transient entities whose state a restore or load has left. It brings back only the simulated ones. */
    public void despawnTransientsOfOtherStates() {
        for (StateMachine machine : declared) {
            if (!machine.isTransient()) {
                Enum<?> present = machine.current();
                String name = DespawnOnExit.of(machine.initial()).machine();
                despawnScoped(
                        table -> table.realm() == Realm.TRANSIENT,
                        scope -> scope.machine().equals(name)
                                && (present == null || !scope.equals(DespawnOnExit.of(present))));
            }
        }
    }

    // Through the tables and not a query, so that disabled and transient entities go too.
    private void despawnScoped(Predicate<Table> tables, Predicate<DespawnOnExit> isOver) {
        ComponentInfo scope =
                storage.components().named(World.typeOf(DespawnOnExit.class).name());
        if (scope == null) {
            return;
        }
        long[] doomed = storage.tables().sorted().stream()
                .filter(table -> table.column(scope) != null && tables.test(table))
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .filter(entity -> isOver.test((DespawnOnExit) storage.get(entity, scope)))
                .toArray();
        Arrays.stream(doomed).forEach(mutator::despawn);
    }

    @SuppressWarnings("unchecked") // Both are states of one machine.
    private static <S extends Enum<S>> Schedule transition(Enum<?> from, Enum<?> to) {
        return Schedules.onTransition((S) from, (S) to);
    }

    private record Change(@Nullable Enum<?> from, @Nullable Enum<?> to) {}
}
