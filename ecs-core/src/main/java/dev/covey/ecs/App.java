package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.base.Ranges;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Directory;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.slot.ReusePolicy;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game: a {@link World} and the schedules that run on it. The same setup and input give the same world, bit for bit,
 * on any number of threads.
 *
 * <p>An app belongs to the thread that made it. Only {@link #send}, {@link #trySend} and {@link #input} may be called
 * from others. Its worker threads are daemons, so an app that is never closed does not keep the JVM alive.
 */
public final class App implements AutoCloseable {
    static {
        Internals.openApps(app -> new EngineInternals(((App) app).engine));
    }

    private final Engine engine = new Engine();
    private final Plugins plugins = new Plugins();

    /** Creates an app with an empty world, 60 ticks per second, and a thread per core. */
    public App() {}

    /** Sets how many threads run systems, the caller's included: from 1 to 1,024. It can change between any two ticks. */
    public App threads(int count) {
        engine.requireIdle("change the threads");
        engine.machine.threads(Ranges.within("threads", count, 1, Machine.MAX_THREADS));
        return this;
    }

    /** Sets how long work must be expected to take before other threads help. It is 50 µs; zero splits all that may be. */
    public App parallelThreshold(Duration threshold) {
        engine.requireIdle("change the threshold");
        double nanos = (double) TimeUnit.NANOSECONDS.convert(threshold);
        engine.machine.parallelThresholdNanos((long) Ranges.within("thresholdNanos", nanos, 0, 1e15));
        return this;
    }

    /** Sets the ticks per second, from 0.001 to 1,000,000. It is simulated state. */
    public App tickRate(double ticksPerSecond) {
        engine.requireIdle("change the tick rate");
        engine.simulation.tickRate(Ranges.within("ticksPerSecond", ticksPerSecond, 0.001, 1e6));
        return this;
    }

    /** Sets how many ticks one {@link #update} may run to catch up. It is 15. Time beyond that is dropped. */
    public App maxTicksPerUpdate(int count) {
        engine.requireIdle("change the catch-up limit");
        engine.frames.maxTicks(Ranges.within("maxTicksPerUpdate", count, 1, 1_000_000));
        return this;
    }

    /** Sets how many messages can wait for a tick. It is 65,536. */
    public App inboxCapacity(int messages) {
        engine.mail.inbox().capacity(Ranges.within("inboxCapacity", messages, 1, 1_000_000_000));
        return this;
    }

    /** Sets which free slot the next entity takes. It is {@link ReusePolicy#LIFO}, and is simulated state. */
    public App reusePolicy(ReusePolicy policy) {
        engine.requireIdle("change the reuse policy");
        engine.guard.requireWritable("the reuse policy");
        Directory directory = engine.storage.directory(Realm.SIMULATED);
        directory.slots().fifo(Objects.requireNonNull(policy, "policy") == ReusePolicy.FIFO);
        directory.version().invalidate();
        return this;
    }

    /**
     * Builds plugins, each after its {@linkplain Plugin#dependencies dependencies} and otherwise in this order. If one
     * throws, what has been built so far stays, and is closed with the app.
     */
    public App addPlugins(Plugin... added) {
        engine.requireIdle("add a plugin");
        plugins.add(this, List.of(added));
        return this;
    }

    /** Returns whether a plugin of this class has been added. */
    public boolean hasPlugin(Class<? extends Plugin> type) {
        return plugins.has(type);
    }

    /** Adds or replaces a resource. One that is added before startup also stands in when an older save lacks it. */
    public App insertResource(Object resource) {
        Cell cell = engine.resources.insert(resource);
        if (!engine.state.timeline().isStarted()) {
            cell.rememberAsConfigured();
        }
        return this;
    }

    /**
     * Adds systems to a schedule: all of them, or none if one is refused. Those whose access conflicts behave as if
     * they ran in the order of adding.
     */
    public App addSystems(Schedule schedule, SystemConfig... systems) {
        engine.requireIdle("add systems");
        engine.schedules.add(schedule, Systems.group(systems));
        return this;
    }

    /** Gives sets, made with {@link Systems#set} or {@link Systems#chain(SystemSet...)}, their order and conditions. */
    public App configureSets(Schedule schedule, SystemConfig... sets) {
        return addSystems(schedule, sets);
    }

    /** Makes a schedule of the game's own run right after another, in every startup, tick or frame. */
    public App addScheduleAfter(Schedule earlier, Schedule schedule) {
        engine.requireIdle("add a schedule");
        engine.schedules.runAfter(earlier, schedule);
        return this;
    }

    /** Makes a system available to {@link World#runSystem} in the simulation, with its state in every save. */
    public App registerSystem(SystemConfig system) {
        return addSystems(ScheduleBook.oneShot(system, true), system);
    }

    /** Adds a state machine, which enters this state after startup. It is simulated unless its enum is {@link Transient}. */
    public App initState(Enum<?> initial) {
        engine.requireIdle("add a state");
        engine.states.declare(initial, null);
        return this;
    }

    /** Adds a state machine that exists only while another is in one state, and starts anew each time that is entered. */
    public App addSubState(Enum<?> within, Enum<?> initial) {
        engine.requireIdle("add a state");
        engine.states.declare(initial, Objects.requireNonNull(within, "within"));
        return this;
    }

    /** Does what {@link Requires} does, with any value and for components that the game cannot annotate. */
    public App registerRequired(Class<?> component, Object required) {
        engine.requireIdle("add a requirement");
        engine.mutator.recipes().require(engine.storage.components().of(component), required);
        return this;
    }

    /** Adds a hook that runs after an entity has gained a component. */
    public <C> App onAdd(Class<C> component, Hook<? super C> hook) {
        return addHook(Hooks.Moment.ADD, component, hook);
    }

    /** Adds a hook that runs after every insert of a component, new or not. Writes through views are not inserts. */
    public <C> App onInsert(Class<C> component, Hook<? super C> hook) {
        return addHook(Hooks.Moment.INSERT, component, hook);
    }

    /** Adds a hook that runs before a value is overwritten by an insert, removed, or despawned. */
    public <C> App onReplace(Class<C> component, Hook<? super C> hook) {
        return addHook(Hooks.Moment.REPLACE, component, hook);
    }

    /** Adds a hook that runs before an entity loses a component, by removal or despawn. */
    public <C> App onRemove(Class<C> component, Hook<? super C> hook) {
        return addHook(Hooks.Moment.REMOVE, component, hook);
    }

    /**
     * Adds a hook that gets each value of a {@link Transient} component or resource, exactly once and on the app's thread,
     * when the world drops it: on removal, replacement, despawn, restore, load and close, and with a command that is dropped or refused.
     */
    public <T> App onDiscard(Class<T> type, Consumer<? super T> hook) {
        engine.requireIdle("add a hook");
        Objects.requireNonNull(hook, "hook");
        boolean component = Bindings.find(type)
                .filter(binding -> binding.type().is(Trait.COMPONENT))
                .isPresent();
        Store store = component
                ? engine.storage.components().of(type)
                : engine.storage.cells().resource(type);
        if (!store.type().is(Trait.TRANSIENT) && !(store.type().valueType() instanceof OpaqueType)) {
            throw new ConfigurationException(
                    store + " is simulated state, which is never discarded. Use onRemove, or make it @Transient.");
        }
        store.onDiscard(value -> {
            if (type.isInstance(value)) {
                hook.accept(type.cast(value));
            }
        });
        return this;
    }

    /** Adds an observer of every event of this class, global or targeted. */
    public <E> App addObserver(Class<E> event, Observer<E> observer) {
        return observe(event, null, observer);
    }

    /** Adds an observer of the events of this class that reach an entity with this component. */
    public <E> App addObserver(Class<E> event, Class<?> component, Observer<E> observer) {
        return observe(event, Objects.requireNonNull(component, "component"), observer);
    }

    /** Returns the world. */
    public World world() {
        return engine.world;
    }

    /** Runs the startup schedules, unless they have run. The first tick or frame does this by itself. */
    public App startup() {
        engine.requireReady("start");
        engine.simulation.start();
        return this;
    }

    /**
     * Runs one fixed step with the input that is waiting, and no presentation. It ignores a pause.
     *
     * @throws SystemFailedException if a system throws; the app then refuses to go on until it is restored
     */
    public void tick() {
        engine.requireReady("tick");
        engine.tools.beforeTick();
        engine.simulation.tick();
    }

    /** Runs one step with exactly this input, as a replay or a rollback does. What waits in the inbox stays there. */
    public void tick(TickInput input) {
        Objects.requireNonNull(input, "input");
        engine.requireReady("tick");
        engine.tools.beforeTick();
        engine.simulation.tick(input);
    }

    /** Runs one frame, with the ticks that have fallen due in this much real time, and returns how many those were. */
    public int update(long elapsedNanos) {
        engine.requireReady("update");
        return engine.frames.frame(elapsedNanos, true);
    }

    /** Runs one frame with no ticks, for a loop that calls {@link #tick} itself. */
    public void present(long elapsedNanos) {
        engine.requireReady("present");
        engine.frames.frame(elapsedNanos, false);
    }

    /** Runs with no window at the tick rate, until an {@link AppExit} is sent. An interrupt ends it with code 130. */
    public AppExit run() {
        engine.requireReady("run");
        return engine.frames.runHeadless();
    }

    /** Returns the exit that was asked for, if any. An error code wins over success. */
    public Optional<AppExit> exitRequest() {
        engine.guard.requireOwner();
        return engine.frames.exitRequest();
    }

    /** Stops or restarts {@link VirtualTime}. Frames go on, and messages still enter through {@link Schedules#PAUSED}. */
    public App paused(boolean paused) {
        engine.guard.requireOwner();
        engine.frames.control(paused, engine.frames.time().speed());
        return this;
    }

    /** Sets the game seconds per real second, from 0 to 1,000,000. Ticks keep their length and come more or less often. */
    public App speed(double speed) {
        engine.guard.requireOwner();
        engine.frames.control(engine.frames.time().paused(), speed);
        return this;
    }

    /**
     * Sends a {@link Message}, from any thread. It enters at the next tick.
     *
     * @throws LimitException if the inbox is full
     */
    public void send(Object message) {
        engine.mail.inbox().send(message);
    }

    /** Does what {@link #send} does, but returns false if the inbox is full. */
    public boolean trySend(Object message) {
        return engine.mail.inbox().offer(message);
    }

    /** Gives player 0's {@link Input}, from any thread. It holds from the next tick on. */
    public void input(Object input) {
        input(0, input);
    }

    /** Gives a player's {@link Input}, from any thread. It holds from the next tick on. */
    public void input(int player, Object input) {
        engine.mail.inbox().input(new TickInput.PlayerInput(player, input));
    }

    /** Returns how many ticks have run. */
    public long tickCount() {
        engine.guard.requireOwner();
        return engine.state.timeline().tick();
    }

    /** Returns a hash of all that can affect a later tick. It detects accidents, not forgery. */
    public long digest() {
        engine.requireReady("take a digest");
        return engine.simulation.digest();
    }

    /**
     * Copies the simulated state. Columns that have not changed since the last such copy are shared with it.
     *
     * @throws HiddenStateException if the simulation has state that the copy would lack
     */
    public Snapshot snapshot() {
        engine.requireCapturable();
        return new Snapshot(engine.simulation.capturer().capture());
    }

    /** Does what {@link #snapshot} does, but overwrites an old snapshot and reuses its memory. Returns that snapshot. */
    public Snapshot snapshotInto(Snapshot old) {
        engine.requireCapturable();
        engine.simulation.capturer().captureInto(old.image);
        return old;
    }

    /**
     * Puts the simulation back where a snapshot was taken, ids included, and runs {@link Schedules#RESTORED}. No hooks run.
     * Ticks that have run before then count as {@linkplain TickRun re-runs}, until {@link #forgetFuture}.
     */
    public RestoreReport restore(Snapshot snapshot) {
        engine.requireRestorable();
        return engine.simulation.restore(snapshot.image);
    }

    /** Makes the ticks after a restore count as first runs again, as an undo wants and a rollback does not. */
    public void forgetFuture() {
        engine.requireIdle("forget the future");
        engine.state.timeline().forgetFuture();
    }

    /** Says that the ticks up to this one will not be run again. Systems see it in {@link TickRun}. */
    public void confirm(long tick) {
        engine.requireIdle("confirm a tick");
        engine.simulation.confirm(tick);
    }

    /**
     * Calls a listener after every step, and until the returned handle is closed refuses whatever would keep those steps
     * from being repeated: presentation that writes simulated state, and a simulation that uses unsaved data.
     *
     * @throws HiddenStateException if a system already does
     */
    public Subscription follow(TickListener listener) {
        Objects.requireNonNull(listener, "listener");
        engine.requireReady("follow ticks");
        engine.hiddenState.requireRepeatable();
        engine.guard.watch(1, false);
        engine.simulation.listeners().add(listener);
        return new Subscription(() -> {
            engine.guard.requireOwner();
            engine.simulation.listeners().remove(listener);
            engine.guard.watch(-1, false);
        });
    }

    /** Returns the schedules' plans, the systems' times, and readable dumps. */
    public Diagnostics diagnostics() {
        return new Diagnostics(engine);
    }

    /** Returns what plugins need to drive ticks, read columns in place, or mirror a server. */
    public PluginAccess pluginAccess() {
        return new PluginAccess(engine);
    }

    /** Moves the app to the calling thread. The thread that had it must be done with it. */
    public App adopt() {
        engine.guard.adopt();
        return this;
    }

    /** Closes the plugins, stops the workers, and discards all transient data. Closing again does nothing. */
    @Override
    public void close() {
        if (!engine.isClosed()) {
            engine.requireIdle("close");
            Cleanup.runAll(List.of(plugins::close, engine::close));
        }
    }

    private <C> App addHook(Hooks.Moment moment, Class<C> component, Hook<? super C> hook) {
        engine.requireIdle("add a hook");
        Objects.requireNonNull(hook, "hook");
        engine.mutator.addHook(
                moment,
                engine.storage.components().of(component),
                (entity, value) -> hook.run(engine.world, Entity.fromBits(entity), component.cast(value)));
        return this;
    }

    private <E> App observe(Class<E> event, @Nullable Class<?> component, Observer<E> observer) {
        engine.requireIdle("add an observer");
        Objects.requireNonNull(observer, "observer");
        engine.observers.add(
                event,
                component == null ? null : engine.storage.components().of(component),
                delivery -> observer.observe(engine.world, new On<>(event.cast(delivery.event()), delivery)));
        return this;
    }
}
