package dev.covey.ecs.internal.app;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameContent;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Replica;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Copies;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.input.PlayerInputs;
import dev.covey.ecs.internal.loop.Readiness;
import dev.covey.ecs.internal.loop.Restores;
import dev.covey.ecs.internal.loop.Simulation;
import dev.covey.ecs.internal.loop.Snapshots;
import dev.covey.ecs.internal.parameter.EntityList;
import dev.covey.ecs.internal.parameter.QueueReader;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.rewind.Journal;
import dev.covey.ecs.internal.schedule.PlannedSystem;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.Stage;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.snapshot.Capturer;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.system.Respawns;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import dev.covey.ecs.internal.system.SystemBinder;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What code outside the engine may do with an app: a plugin through the interface, and saves and replays through the other methods. */
public final class AppAccess implements PluginAccess {

    private final WorldState state;
    private final StateMachines states;
    private final SystemExecutor executor;
    private final ScheduleRegistry schedules;
    private final SystemBinder binder;
    private final Simulation simulation;
    private final Snapshots snapshots;
    private final Restores restores;
    private final Respawns respawns;
    private final Capturer capturer;
    private final Plugins plugins;
    private final Readiness readiness;
    private final List<Consumer<Predicate<DataType<?>>>> loadAmendments = new ArrayList<>();
    private List<SystemFootprint> footprints = List.of();
    private long footprintsEdition = -1;
    private final List<GameContent> contents = new ArrayList<>();

    AppAccess(
            WorldState state,
            StateMachines states,
            SystemExecutor executor,
            ScheduleRegistry schedules,
            SystemBinder binder,
            Simulation simulation,
            Snapshots snapshots,
            Restores restores,
            Respawns respawns,
            Capturer capturer,
            Plugins plugins,
            Readiness readiness) {
        this.state = state;
        this.states = states;
        this.executor = executor;
        this.schedules = schedules;
        this.binder = binder;
        this.simulation = simulation;
        this.snapshots = snapshots;
        this.restores = restores;
        this.respawns = respawns;
        this.capturer = capturer;
        this.plugins = plugins;
        this.readiness = readiness;
    }

    public static AppAccess of(PluginAccess access) {
        return (AppAccess) access;
    }

    @Override
    public void driveTicks(TickDriver driver) {
        readiness.requireIdle("drive the ticks");
        simulation.driver(Objects.requireNonNull(driver, "driver"));
        state.storage().components().closeToAdditions();
    }

    @Override
    public Optional<TickDriver> driver() {
        return Optional.ofNullable(simulation.driver());
    }

    @Override
    public void refuseOutsideWrites() {
        simulation.refuseOutsideWrites();
    }

    @Override
    public void tickOrPutBack(TickInput input) {
        simulation.tickOrPutBack(input);
    }

    @Override
    public List<TypeHandle<?>> knownTypes() {
        readiness.requireIdle("list the types");
        return Catalog.of(state).all();
    }

    @Override
    public GameDescription describe() {
        readiness.requireIdle("describe the game");
        GameDescription description = new GameDescription().add(GameDescription.SCHEDULES, List.of());
        simulation().forEach(schedule -> {
            List<Stage> stages = schedule.plan();
            for (int stage = 0; stage < stages.size(); stage++) {
                for (PlannedSystem planned : stages.get(stage).steps()) {
                    description.addSystem(
                            schedule.name(), stage, planned.system().name());
                }
            }
        });
        state.typesInUse().forEach(type -> description.addType(type, type.is(Trait.SPARSE) ? "sparse" : "stored"));
        description.add(
                GameDescription.CONTENT, AddedTypes.facts(state.storage().components()));
        contents.forEach(content -> description.add(GameDescription.CONTENT, content.facts()));
        return description;
    }

    @Override
    public void declareContent(GameContent content) {
        readiness.requireIdle("declare content");
        contents.add(Objects.requireNonNull(content, "content"));
    }

    /** Returns whether a recorded message brings in content that this app has. */
    public boolean contentArrivesWith(Object message) {
        return contents.stream().anyMatch(content -> content.arrivesWith(message));
    }

    @Override
    public void insertCopies(Entity entity, Object... values) {
        state.storage().guard().requireOwner();
        Copies.insert(state.mutator(), entity.toBits(), values);
    }

    @Override
    public Map<String, List<TypeHandle<?>>> typesBySystem() {
        readiness.requireIdle("list the systems");
        Map<String, List<TypeHandle<?>>> types = new TreeMap<>();
        simulation().flatMap(schedule -> schedule.plan().stream()).forEach(stage -> {
            for (PlannedSystem planned : stage.steps()) {
                types.computeIfAbsent(planned.system().name(), name -> new ArrayList<>())
                        .addAll(planned.usedTypes());
            }
        });
        return types;
    }

    @Override
    public List<SystemFootprint> footprints() {
        readiness.requireIdle("list the systems");
        if (footprintsEdition != binder.simulationCode().count()) {
            footprints = Footprints.of(simulation());
            footprintsEdition = binder.simulationCode().count();
        }
        return footprints;
    }

    @Override
    public ColumnWatch watch(TypeHandle<?> type) {
        readiness.requireIdle("watch a type");
        return new CursorWatch(state.storage(), type, Store::changes);
    }

    @Override
    public ColumnWatch watchAdditions(TypeHandle<?> type) {
        readiness.requireIdle("watch a type");
        return new CursorWatch(state.storage(), type, Store::additions);
    }

    @Override
    public void watchOrder(TypeHandle<?> relationship, Consumer<Entity> listener) {
        readiness.requireIdle("watch a type");
        relationOf(relationship).watchOrder(source -> listener.accept(Entity.fromBits(source)));
    }

    @Override
    public List<Entity> pairsAt(Entity end) {
        state.storage().guard().requireOwner();
        return new EntityList(state.mutator().pairs().at(end.toBits()));
    }

    @Override
    public List<Entity> pairsInTheWayOf(Entity source, Object link) {
        state.storage().guard().requireOwner();
        return new EntityList(state.mutator().pairs().rivals(source.toBits(), link));
    }

    @Override
    public int indexAmongSiblings(TypeHandle<?> relationship, Entity source) {
        Relation relation = relationOf(relationship);
        if (!Realm.SIMULATED.holds(source.toBits()) || relation.target(source.toBits()) == Keys.NONE) {
            throw new MissingDataException("Entity " + source + " is no simulated source of " + relationship + ".");
        }
        return relation.indexOf(source.toBits());
    }

    @Override
    public String actingSystem() {
        return state.storage().guard().actor();
    }

    @Override
    public List<TypeHandle<?>> stateMachines() {
        return states.handles();
    }

    @Override
    public ColumnWatch watch(Class<?> type) {
        return watch(World.handleOf(type));
    }

    @Override
    public <M> MessageReader<M> messages(Class<M> message) {
        TypeHandles.require(message, Trait.MESSAGE);
        return messages(World.handleOf(message));
    }

    @Override
    public <I> Inputs<I> inputs(Class<I> input) {
        TypeHandles.require(input, Trait.INPUT);
        return inputs(World.handleOf(input));
    }

    @Override
    public <M> MessageReader<M> messages(TypeHandle<M> message) {
        readiness.requireIdle("read messages");
        return new QueueReader<>(
                state.channels().of(TypeHandles.erased(message)).presentation().newReader("a plugin"), message.type());
    }

    @Override
    public <I> Inputs<I> inputs(TypeHandle<I> input) {
        readiness.requireIdle("read inputs");
        return new PlayerInputs<>(state.storage().cells().of(input));
    }

    @Override
    public Snapshot snapshotWithoutInbox() {
        return snapshots.take(null, false);
    }

    @Override
    public void attach(String name, byte[] bytes) {
        state.attachments().put(name, bytes);
    }

    @Override
    public Optional<byte[]> attachment(String name) {
        return state.attachments().find(name);
    }

    @Override
    public void amendLoads(Consumer<Predicate<DataType<?>>> amendment) {
        loadAmendments.add(Objects.requireNonNull(amendment, "amendment"));
    }

    /** Says that a plugin keeps the global transforms, and how it brings them up to date between steps. */
    public void keepTransforms(Runnable update) {
        simulation.keepTransforms(update);
    }

    /** Returns what plugins want done to a loaded world, given which components may have been migrated. */
    public List<Runnable> loadAmendments(Predicate<DataType<?>> migrated) {
        return loadAmendments.stream()
                .<Runnable>map(amendment -> () -> amendment.accept(migrated))
                .toList();
    }

    @Override
    public void parallelFor(int count, IntConsumer task) {
        readiness.requireIdle("run tasks");
        executor.pool().run(count, task, () -> {});
    }

    @Override
    public Replica becomeReplica(Set<? extends TypeHandle<?>> dictated, Class<?> predicted) {
        readiness.requireIdle("become a replica");
        if (state.storage().directory(Realm.SIMULATED).slots().indexSpace() > 0
                || state.storage().authority() != null) {
            throw new ConfigurationException(
                    "This app has entities whose ids a server may use too. Add the client's plugin once, before spawning.");
        }
        state.storage()
                .authority(new Authority(
                        Set.copyOf(dictated), state.storage().components().of(predicted)));
        state.mutator().recipes().invalidate();
        Journal journal = new Journal(state, simulation, states, restores, respawns);
        return new ServerReplica(state.mutator(), state.channels(), states, simulation, readiness, respawns, journal);
    }

    /** Refuses what needs an app's state to follow from its own input. */
    public void requireNoReplica(String action) {
        if (state.storage().authority() != null) {
            throw new ConfigurationException(
                    "Cannot " + action + " a client: its server decides its state. Do it there.");
        }
    }

    public WorldState state() {
        return state;
    }

    /** Sets who is told a system's name after it ran and after its commands applied. */
    public void tracer(@Nullable Consumer<String> listener) {
        executor.tracer(listener);
    }

    /** Returns the simulation's schedules: those of startup and of a tick in running order, then the others by name. */
    public Stream<ScheduleRunner> simulation() {
        return schedules.simulation();
    }

    /** Returns the descriptions of the simulation's systems and conditions, and the game's functions that run in it. */
    public Stream<Object> simulationCode() {
        return binder.simulationCode();
    }

    public boolean isClosed() {
        return readiness.isClosed();
    }

    /** Throws unless the state may be replaced now, and plans the schedules. */
    public void prepareRestore() {
        readiness.requireRestorable();
    }

    /**
     * Replaces the state by a file's, or throws and leaves it as it was.
     *
     * @param amend changes the loaded world before anything else sees it, and runs as the simulation; null for no change
     */
    public void load(WorldImage image, @Nullable Runnable amend) {
        restores.load(image, amend);
    }

    /** Sets the version that snapshots, and so saves, carry from now on. */
    public void gameVersion(int version) {
        capturer.gameVersion(version);
    }

    public int gameVersion() {
        return capturer.gameVersion();
    }

    public <P> Optional<P> plugin(Class<P> type) {
        return plugins.find(type);
    }

    /** Throws unless the simulation depends on nothing but its state and its recorded input. */
    public void requireRepeatable() {
        readiness.requireRepeatable();
    }

    /** Throws if a file of the state would lack something that the simulation reads. */
    public void requireSaveable() {
        snapshots.requireSaveable();
    }

    /** Empties the inbox of all that is meant for the simulation. */
    public void dropPendingInput() {
        simulation.takeInput();
    }

    /** Returns an image for a file, which is right only until the world next changes. */
    public WorldImage borrow(boolean withInbox) {
        return snapshots.borrow(withInbox);
    }

    /** Does what {@link #snapshotWithoutInbox()} does, in the memory of an old snapshot if that is given. */
    public Snapshot snapshotWithoutInbox(@Nullable Snapshot old) {
        return snapshots.take(old, false);
    }

    /** Takes a digest, even between two systems. */
    public long digestNow() {
        return simulation.digest();
    }

    /** Takes a snapshot, even between two systems. */
    public Snapshot snapshotNow() {
        return new ImageSnapshot(capturer.capture());
    }

    private Relation relationOf(TypeHandle<?> relationship) {
        return state.mutator().relations().of(state.storage().components().of(relationship));
    }
}
