package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.app.AppParts;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.base.FloatRounding;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.ecs.spi.TypeHandle;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A game: a {@link World} and the schedules that run on it. The same setup and input give the same world, bit for bit,
 * on any number of threads.
 *
 * <p>An app belongs to the thread that made it. Only {@link #send}, {@link #trySend} and {@link #input} may be called
 * from others. Its worker threads are daemons, so an app that is never closed does not keep the JVM alive.
 *
 * <pre>{@code
 * try (App app = new App().addSystems(Schedules.FIXED_UPDATE, RulesSystems.drift())) {
 *     app.world().spawn(new Position(0, 0));
 *     app.tick(); // One tick, as in a test.
 *     app.update(16_666_667); // One frame, with the ticks that are due, as in a game loop.
 * }
 * }</pre>
 */
public final class App implements AutoCloseable {
    private final AppParts parts = AppParts.assemble();

    /** Creates an app with an empty world, 60 ticks per second, and a thread per core. */
    public App() {}

    /** Sets how many threads run systems, the caller's included: from 1 to 1,024. It can change between any two ticks. */
    public App threads(int count) {
        parts.setup().threads(count);
        return this;
    }

    /** Sets how long work must be expected to take before other threads help. It is 50 µs; zero splits all that may be. */
    public App parallelThreshold(Duration threshold) {
        parts.setup().parallelThreshold(threshold);
        return this;
    }

    /** Sets the ticks per second, from 0.001 to 1,000,000. It is simulated state. */
    public App tickRate(double ticksPerSecond) {
        parts.readiness().requireIdle("change the tick rate");
        parts.simulation().tickRate(Ranges.within("ticksPerSecond", ticksPerSecond, 0.001, 1e6));
        return this;
    }

    /** Sets how many ticks one {@link #update} may run to catch up. It is 15. Time beyond that is dropped. */
    public App maxTicksPerUpdate(int count) {
        parts.readiness().requireIdle("change the catch-up limit");
        parts.frames().maxTicks(Ranges.within("maxTicksPerUpdate", count, 1, 1_000_000));
        return this;
    }

    /** Sets how many messages can wait for a tick. It is 65,536. */
    public App inboxCapacity(int messages) {
        parts.inbox().capacity(Ranges.within("inboxCapacity", messages, 1, 1_000_000_000));
        return this;
    }

    /** Sets which free slot the next entity takes. It is {@link ReusePolicy#LIFO}, and is simulated state. */
    public App reusePolicy(ReusePolicy policy) {
        parts.setup().reusePolicy(policy);
        return this;
    }

    /**
     * Builds plugins, each after its {@linkplain Plugin#dependencies dependencies} and otherwise in this order. If one
     * throws, what has been built so far stays, and is closed with the app.
     */
    public App addPlugins(Plugin... added) {
        parts.readiness().requireIdle("add a plugin");
        parts.plugins().add(List.of(added), plugin -> plugin.build(this));
        return this;
    }

    /** Returns whether a plugin of this class has been added. */
    public boolean hasPlugin(Class<? extends Plugin> type) {
        return parts.plugins().has(type);
    }

    /** Adds or replaces a resource. One that is added before startup also stands in when an older save lacks it. */
    public App insertResource(Object resource) {
        parts.setup().insertResource(resource);
        return this;
    }

    /**
     * Adds systems to a schedule: all of them, or none if one is refused. Those whose access conflicts behave as if
     * they ran in the order of adding.
     */
    public App addSystems(Schedule schedule, SystemConfig... systems) {
        parts.setup().addSystems(schedule, List.of(systems));
        return this;
    }

    /** Gives sets, made with {@link Systems#set} or {@link Systems#chain(SystemSet...)}, their order and conditions. */
    public App configureSets(Schedule schedule, SystemConfig... sets) {
        return addSystems(schedule, sets);
    }

    /** Makes a schedule of the game's own run right after another, in every startup, tick or frame. */
    public App addScheduleAfter(Schedule earlier, Schedule schedule) {
        parts.setup().addScheduleAfter(earlier, schedule);
        return this;
    }

    /** Makes a system available to {@link World#runSystem} in the simulation, with its state in every save. */
    public App registerSystem(SystemConfig system) {
        parts.setup().registerSystem(system);
        return this;
    }

    /** Adds a state machine, which enters this state after startup. It is simulated unless its enum is {@link Transient}. */
    public App initState(Enum<?> initial) {
        parts.setup().addState(initial, null);
        return this;
    }

    /** Adds a state machine that exists only while another is in one state, and starts anew each time that is entered. */
    public App addSubState(Enum<?> within, Enum<?> initial) {
        parts.setup().addState(initial, Objects.requireNonNull(within, "within"));
        return this;
    }

    /**
     * Adds component types that were made at run time: all of them, or none if one is refused. One that the app has already is
     * passed over. They come before whatever names them: systems, saves, replays and the network's plugins.
     *
     * @throws ConfigurationException if another type has the same name
     */
    public App addComponentTypes(RuntimeType... types) {
        parts.setup().addComponentTypes(List.of(types));
        return this;
    }

    /**
     * Adds a state machine whose state is a function of those added before it. It changes together with them, and has no state while
     * the function gives none. The function must depend on nothing else.
     */
    public <S extends Enum<S>> App addComputedState(Class<S> states, Function<SourceStates, Optional<S>> function) {
        parts.setup().addComputedState(states, function);
        return this;
    }

    /** Does what {@link Requires} does, with any value and for components that the game cannot annotate. */
    public App registerRequired(Class<?> component, Object required) {
        return registerRequired(TypeHandles.ofComponentClass(component), required);
    }

    /** Does what {@link #registerRequired(Class, Object)} does. */
    public App registerRequired(TypeHandle<?> component, Object required) {
        parts.setup().registerRequired(component, required);
        return this;
    }

    /** Adds a hook that runs after an entity has gained a component. */
    public <C> App onAdd(Class<C> component, Hook<? super C> hook) {
        return onAdd(TypeHandles.ofComponentClass(component), hook);
    }

    /** Does what {@link #onAdd(Class, Hook)} does. */
    public <C> App onAdd(TypeHandle<C> component, Hook<? super C> hook) {
        parts.setup().addHook(Hooks.Moment.ADD, component, hook);
        return this;
    }

    /** Adds a hook that runs after every insert of a component, new or not. Writes through views are not inserts. */
    public <C> App onInsert(Class<C> component, Hook<? super C> hook) {
        return onInsert(TypeHandles.ofComponentClass(component), hook);
    }

    /** Does what {@link #onInsert(Class, Hook)} does. */
    public <C> App onInsert(TypeHandle<C> component, Hook<? super C> hook) {
        parts.setup().addHook(Hooks.Moment.INSERT, component, hook);
        return this;
    }

    /** Adds a hook that runs before a value is overwritten by an insert, removed, or despawned. */
    public <C> App onReplace(Class<C> component, Hook<? super C> hook) {
        return onReplace(TypeHandles.ofComponentClass(component), hook);
    }

    /** Does what {@link #onReplace(Class, Hook)} does. */
    public <C> App onReplace(TypeHandle<C> component, Hook<? super C> hook) {
        parts.setup().addHook(Hooks.Moment.REPLACE, component, hook);
        return this;
    }

    /** Adds a hook that runs before an entity loses a component, by removal or despawn. */
    public <C> App onRemove(Class<C> component, Hook<? super C> hook) {
        return onRemove(TypeHandles.ofComponentClass(component), hook);
    }

    /** Does what {@link #onRemove(Class, Hook)} does. */
    public <C> App onRemove(TypeHandle<C> component, Hook<? super C> hook) {
        parts.setup().addHook(Hooks.Moment.REMOVE, component, hook);
        return this;
    }

    /**
     * Adds a hook that gets each value of a {@link Transient} component or resource, exactly once and on the app's thread,
     * when the world drops it: on removal, replacement, despawn, restore, load and close, and with a command that is dropped or refused.
     */
    public <T> App onDiscard(Class<T> type, Consumer<? super T> hook) {
        parts.setup().onDiscard(type, hook);
        return this;
    }

    /** Adds an observer of every event of this class, global or targeted. */
    public <E> App addObserver(Class<E> event, Observer<E> observer) {
        parts.setup().addObserver(event, null, observer);
        return this;
    }

    /** Adds an observer of the events of this class that reach an entity with this component. */
    public <E> App addObserver(Class<E> event, Class<?> component, Observer<E> observer) {
        return addObserver(event, TypeHandles.ofComponentClass(component), observer);
    }

    /** Does what {@link #addObserver(Class, Class, Observer)} does. */
    public <E> App addObserver(Class<E> event, TypeHandle<?> component, Observer<E> observer) {
        parts.setup().addObserver(event, Objects.requireNonNull(component, "component"), observer);
        return this;
    }

    /** Adds an observer that has a name, so that it can have conditions and be {@linkplain World#removeObserver removed}. */
    public App addObserver(ObserverConfig<?> observer) {
        parts.setup().addObserver(observer);
        return this;
    }

    /** Returns the world. */
    public World world() {
        return parts.world();
    }

    /** Runs the startup schedules, unless they have run. The first tick or frame does this by itself. */
    public App startup() {
        parts.readiness().requireReady("start");
        parts.simulation().start();
        return this;
    }

    /**
     * Runs one fixed step with the input that is waiting, and no presentation. It ignores a pause.
     *
     * @throws SystemFailedException if a system throws; the app then refuses to go on until it is restored, and the tick's input waits for one more try
     */
    public void tick() {
        parts.simulation().tickOnRequest(null);
    }

    /** Runs one step with exactly this input, as a replay or a rollback does. What waits in the inbox stays there. */
    public void tick(TickInput input) {
        parts.simulation().tickOnRequest(Objects.requireNonNull(input, "input"));
    }

    /** Runs one frame, with the ticks that have fallen due in this much real time, and returns how many those were. */
    public int update(long elapsedNanos) {
        parts.readiness().requireReady("update");
        return parts.frames().frame(elapsedNanos, true);
    }

    /** Runs one frame with no ticks, for a loop that calls {@link #tick} itself. */
    public void present(long elapsedNanos) {
        parts.readiness().requireReady("present");
        parts.frames().frame(elapsedNanos, false);
    }

    /** Runs with no window at the tick rate, until an {@link AppExit} is sent. An interrupt ends it with code 130. */
    public AppExit run() {
        parts.readiness().requireReady("run");
        return parts.frames().runHeadless();
    }

    /** Returns the exit that was asked for, if any. An error code wins over success. */
    public Optional<AppExit> exitRequest() {
        parts.guard().requireOwner();
        return parts.frames().exitRequest();
    }

    /** Stops or restarts {@link VirtualTime}. Frames go on, and messages still enter through {@link Schedules#PAUSED}. */
    public App paused(boolean paused) {
        parts.guard().requireOwner();
        parts.frames().control(paused, parts.frames().time().speed());
        return this;
    }

    /** Sets the game seconds per real second, from 0 to 1,000,000. Ticks keep their length and come more or less often. */
    public App speed(double speed) {
        parts.guard().requireOwner();
        parts.frames().control(parts.frames().time().paused(), speed);
        return this;
    }

    /**
     * Sends a {@link Message}, from any thread. It enters at the next tick.
     *
     * @throws LimitException if the inbox is full
     */
    public void send(Object message) {
        parts.inbox().send(message);
    }

    /** Does what {@link #send} does, but returns false if the inbox is full. */
    public boolean trySend(Object message) {
        return parts.inbox().offer(message);
    }

    /** Gives player 0's {@link Input}, from any thread. It holds from the next tick on. */
    public void input(Object input) {
        input(0, input);
    }

    /** Gives a player's {@link Input}, from any thread. It holds from the next tick on. */
    public void input(int player, Object input) {
        parts.inbox().input(new TickInput.PlayerInput(player, input));
    }

    /** Returns how many ticks have run. */
    public long tickCount() {
        parts.guard().requireOwner();
        return parts.simulation().tickCount();
    }

    /** Returns a hash of all that can affect a later tick. It detects accidents, not forgery. */
    public long digest() {
        parts.readiness().requireReady("take a digest");
        FloatRounding.requireExact("take a digest");
        return parts.simulation().digest();
    }

    /**
     * Copies the simulated state, and what waits in the inbox. Columns that have not changed since the last such copy are shared with it.
     *
     * @throws HiddenStateException if the simulation has state that the copy would lack
     */
    public Snapshot snapshot() {
        return parts.snapshots().take(null, true);
    }

    /** Does what {@link #snapshot} does, but overwrites an old snapshot and reuses its memory. Returns that snapshot. */
    public Snapshot snapshotInto(Snapshot old) {
        return parts.snapshots().take(Objects.requireNonNull(old, "old"), true);
    }

    /**
     * Puts the simulation back where a snapshot was taken, ids included, and runs {@link Schedules#RESTORED}. No hooks run.
     * Ticks that have run before then count as {@linkplain TickRun re-runs}, until {@link #forgetFuture}.
     */
    public RestoreReport restore(Snapshot snapshot) {
        parts.readiness().requireRestorable();
        return parts.restores().restore(ImageSnapshot.imageOf(snapshot));
    }

    /**
     * Makes a restore an undo: the ticks after it count as first runs again, and the messages and presses that were waiting are
     * dropped. A rollback wants neither.
     */
    public void forgetFuture() {
        parts.readiness().requireIdle("forget the future");
        parts.simulation().forgetFuture();
    }

    /**
     * Says that the ticks up to this one will not be run again. Systems see it in {@link TickRun}, their messages become
     * {@linkplain MessageReader#confirmed final}, and an {@link AppExit} among them takes effect. From the first call on, later ticks
     * count as guesses until they are confirmed too. With no ring, one that is 256 ticks old is final in any case.
     */
    public void confirm(long tick) {
        parts.readiness().requireIdle("confirm a tick");
        parts.simulation().confirm(tick);
    }

    /**
     * Calls a listener after every step, and until the returned handle is closed refuses whatever would keep those steps
     * from being repeated: presentation that writes simulated state, and a simulation that uses unsaved data.
     *
     * @throws HiddenStateException if a system already does
     */
    public Subscription follow(TickListener listener) {
        return parts.simulation().follow(Objects.requireNonNull(listener, "listener"));
    }

    /** Returns the schedules' plans, the systems' times, and readable dumps. */
    public Diagnostics diagnostics() {
        return parts.diagnostics();
    }

    /** Returns what plugins need to drive ticks, read columns in place, or mirror a server. */
    public PluginAccess pluginAccess() {
        return parts.access();
    }

    /** Moves the app to the calling thread. The thread that had it must be done with it. */
    public App adopt() {
        parts.guard().adopt();
        return this;
    }

    /** Closes the plugins, stops the workers, and discards all transient data. Closing again does nothing. */
    @Override
    public void close() {
        if (!parts.readiness().isClosed()) {
            parts.readiness().requireIdle("close");
            Cleanup.runAll(List.of(parts.plugins()::close, parts.setup()::close));
        }
    }
}
