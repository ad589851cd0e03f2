package dev.covey.ecs.internal.app;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Hook;
import dev.covey.ecs.Observer;
import dev.covey.ecs.ObserverConfig;
import dev.covey.ecs.On;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.SourceStates;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.internal.base.Durations;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.command.ObserverSwitches;
import dev.covey.ecs.internal.command.Observers;
import dev.covey.ecs.internal.loop.Readiness;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Directory;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.system.DirectResources;
import dev.covey.ecs.internal.system.ObserverCondition;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import dev.covey.ecs.internal.system.SystemBinder;
import dev.covey.ecs.internal.system.SystemTree;
import dev.covey.ecs.internal.type.PlainTypes;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.ecs.spi.TypeHandle;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes a game's systems, states, hooks and settings, and takes the app apart again. Each change is made between ticks. One that alters
 * what the simulation computes is refused during a recording, which could not repeat it.
 */
public final class AppSetup {
    private final World world;
    private final WorldState state;
    private final Storage storage;
    private final SystemExecutor executor;
    private final ScheduleRegistry schedules;
    private final SystemBinder binder;
    private final StateMachines states;
    private final Observers observers;
    private final DirectResources resources;
    private final Readiness readiness;
    private @Nullable AddedTypes addedTypes;

    AppSetup(
            World world,
            WorldState state,
            SystemExecutor executor,
            ScheduleRegistry schedules,
            SystemBinder binder,
            StateMachines states,
            Observers observers,
            DirectResources resources,
            Readiness readiness) {
        this.world = world;
        this.state = state;
        storage = state.storage();
        this.executor = executor;
        this.schedules = schedules;
        this.binder = binder;
        this.states = states;
        this.observers = observers;
        this.resources = resources;
        this.readiness = readiness;
    }

    public void threads(int count) {
        readiness.requireIdle("change the threads");
        executor.threads(Ranges.within("threads", count, 1, SystemExecutor.MAX_THREADS));
    }

    public void parallelThreshold(Duration threshold) {
        readiness.requireIdle("change the threshold");
        double nanos = (double) Durations.saturatedNanos(threshold);
        executor.parallelThresholdNanos((long) Ranges.within("thresholdNanos", nanos, 0, 1e15));
    }

    public void reusePolicy(ReusePolicy policy) {
        readiness.requireIdle("change the reuse policy");
        storage.guard().requireWritable("the reuse policy");
        Directory directory = storage.directory(Realm.SIMULATED);
        directory.slots().fifo(Objects.requireNonNull(policy, "policy") == ReusePolicy.FIFO);
        directory.version().invalidate();
    }

    public void insertResource(Object resource) {
        Cell cell = resources.insert(resource);
        if (!state.timeline().isStarted()) {
            cell.rememberAsConfigured();
        }
    }

    public void addSystems(Schedule schedule, List<SystemConfig> systems) {
        requireAllowed("add systems to " + schedule, schedule.isSimulation());
        schedules.add(schedule, SystemTree.ofGroup(systems));
    }

    public void addScheduleAfter(Schedule earlier, Schedule schedule) {
        requireAllowed("add the schedule " + schedule, schedule.isSimulation());
        schedules.runAfter(earlier, schedule);
    }

    public void registerSystem(SystemConfig system) {
        requireAllowed("register " + system, true);
        schedules.register(SystemTree.of(system));
    }

    public void addState(Enum<?> initial, @Nullable Enum<?> within) {
        readiness.requireIdle("add a state");
        states.declare(initial, within);
        schedules.planAgain();
    }

    public void addComponentTypes(List<RuntimeType> types) {
        readiness.requireIdle("add a type");
        if (addedTypes == null) {
            addedTypes = new AddedTypes(state);
        }
        for (RuntimeType type : addedTypes.lacking(types)) {
            requireAllowed("add the type " + type, true);
            addedTypes.add(type);
        }
    }

    public <S extends Enum<S>> void addComputedState(Class<S> type, Function<SourceStates, Optional<S>> function) {
        admit("add a computed state", Objects.requireNonNull(function, "function"), !PlainTypes.isTransient(type));
        states.declareComputed(type, function);
        schedules.planAgain();
    }

    public void registerRequired(TypeHandle<?> component, Object required) {
        requireAllowed("add a requirement", isSimulated(component) || isSimulated(TypeHandles.ofComponent(required)));
        for (TypeHandle<?> type : List.of(component, TypeHandles.ofComponent(required))) {
            if (storage.components().of(type).isLink()) {
                throw storage.components().of(type).usedAsComponent();
            }
        }
        state.mutator().recipes().require(storage.components().of(component), required);
    }

    public <C> void addHook(Hooks.Moment moment, TypeHandle<C> component, Hook<? super C> hook) {
        admit("add a hook", Objects.requireNonNull(hook, "hook"), isSimulated(component));
        ComponentInfo hooked = storage.components().of(component);
        // A link type's hooks are told of the source, as the pair's own id is hidden.
        PairIndex pairs = hooked.isLink() ? state.mutator().relations().pairsOf(hooked) : null;
        state.mutator()
                .addHook(
                        moment,
                        hooked,
                        (entity, value) -> hook.run(
                                world,
                                Entity.fromBits(pairs == null ? entity : pairs.source(entity)),
                                component.cast(value)));
    }

    public <E> void addObserver(Class<E> event, @Nullable TypeHandle<?> component, Observer<E> observer) {
        admit(
                "add an observer",
                Objects.requireNonNull(observer, "observer"),
                component == null || isSimulated(component));
        subscribe(event, component, observer);
    }

    public <E> void addObserver(ObserverConfig<E> config) {
        TypeHandle<?> component = config.component().orElse(null);
        boolean simulated = component == null || isSimulated(component);
        ObserverSwitches switches = observers.switches();
        switches.requireNew(config.name());
        admit("add an observer", config.observer(), simulated);
        BooleanSupplier holds = config.condition()
                .<BooleanSupplier>map(condition ->
                        new ObserverCondition(config.name(), condition, simulated, schedules, storage.guard()))
                .orElse(() -> true);
        switches.declare(config.name(), simulated);
        subscribe(config.event(), component, (observed, on) -> {
            if (!switches.isRemoved(config.name()) && holds.getAsBoolean()) {
                config.observer().observe(observed, on);
            }
        });
    }

    private <E> void subscribe(Class<E> event, @Nullable TypeHandle<?> component, Observer<E> observer) {
        observers.add(
                event,
                component == null ? null : storage.components().of(component),
                delivery -> observer.observe(world, new Delivered<>(event.cast(delivery.event()), delivery)));
    }

    public <T> void onDiscard(Class<T> type, Consumer<? super T> hook) {
        readiness.requireIdle("add a hook");
        Objects.requireNonNull(hook, "hook");
        boolean component = TypeHandles.find(type)
                .filter(handle -> handle.type().is(Trait.COMPONENT))
                .isPresent();
        Store store =
                component ? storage.components().of(type) : storage.cells().resource(type);
        if (!store.type().is(Trait.TRANSIENT) && !(store.type().valueType() instanceof OpaqueType)) {
            throw new ConfigurationException(
                    store + " is simulated state, which is never discarded. Use onRemove, or make it @Transient.");
        }
        store.onDiscard(value -> {
            if (type.isInstance(value)) {
                hook.accept(type.cast(value));
            }
        });
    }

    /** Stops the workers, and hands every transient value that is left to its discard hook. */
    public void close() {
        readiness.markClosed();
        executor.pool().close();
        state.mutator().followOns().abandon(state.mutator());
        state.channels().effects().endRerun();
        storage.discardAll();
    }

    private void admit(String action, Object code, boolean ofSimulation) {
        requireAllowed(action, ofSimulation);
        if (ofSimulation) {
            binder.noteSimulationCode(code);
        }
    }

    private void requireAllowed(String action, boolean ofSimulation) {
        readiness.requireIdle(action);
        if (ofSimulation && storage.guard().forbidsWrites()) {
            throw new HiddenStateException(
                    "Cannot " + action
                            + " while a replay is recorded or played, as the replay would lack it. Do it before, and switch it on with a run condition.");
        }
    }

    private static boolean isSimulated(TypeHandle<?> component) {
        return !component.type().is(Trait.TRANSIENT);
    }

    private record Delivered<E>(E event, Observers.Delivery delivery) implements On<E> {
        @Override
        public Entity target() {
            return Entity.fromBits(delivery.target());
        }

        @Override
        public Entity originalTarget() {
            return Entity.fromBits(delivery.origin());
        }

        @Override
        public void propagate(boolean goOn) {
            delivery.bubbles(goOn);
        }
    }
}
