package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** What a plugin such as replication needs of an app, and a game does not. Use it between ticks, on the app's thread. */
public interface PluginAccess {
    /**
     * Hands the app's ticks to a driver.
     *
     * @throws ConfigurationException if the app has one already
     */
    void driveTicks(TickDriver driver);

    /** Returns the driver, if a plugin has set one. */
    Optional<TickDriver> driver();

    /**
     * Refuses, from now on, what a recording does: every write to simulated state from outside the simulation.
     *
     * @throws dev.covey.ecs.error.HiddenStateException if the simulation uses unsaved data
     */
    void refuseOutsideWrites();

    /**
     * Does what {@link App#tick(TickInput)} does, for a driver that has taken the input from the inbox and the network. If the step
     * throws, the input goes back into the inbox for one more try, as that of a plain tick does.
     */
    void tickOrPutBack(TickInput input);

    /** Returns every type that the processor has compiled into the game, used or not, sorted by stable name. */
    List<TypeHandle<?>> knownTypes();

    /**
     * Describes the simulation: its systems in running order, and the types that it has used so far. Two apps of one game may have used
     * different types, so compare the parts that both have.
     */
    GameDescription describe();

    /** Adds data from outside the code to the {@linkplain #describe description}, so that replays and peers compare it. */
    void declareContent(GameContent content);

    /** Does what {@link World#insert(Entity, Object...)} does with values that other entities get too: each generator gets its own stream. The simulation may call it. */
    void insertCopies(Entity entity, Object... values);

    /**
     * Returns the simulation's systems by stable name, each with the components and resources that it uses or filters by, and the
     * messages that it reads. What it reaches through commands or the {@link World} is not known.
     */
    Map<String, List<TypeHandle<?>>> typesBySystem();

    /** Returns what each system of the simulation reaches, in running order. It is the same list until a system is added. */
    List<SystemFootprint> footprints();

    /** Starts watching the columns of a component or of a record resource. Watching never alters the digest. */
    ColumnWatch watch(TypeHandle<?> type);

    /** Does what {@link #watch(TypeHandle)} does. */
    ColumnWatch watch(Class<?> type);

    /** Does what {@link #watch(TypeHandle)} does, but a row counts as changed only if it was added. */
    ColumnWatch watchAdditions(TypeHandle<?> type);

    /**
     * Starts watching the order of a relationship's sources. The listener is told of each simulated source that is linked or
     * {@linkplain World#reorder reordered}, though not by a restore. It must not use the world.
     */
    void watchOrder(TypeHandle<?> relationship, Consumer<Entity> listener);

    /** Returns a source's index among the {@linkplain Relations#sources sources} of its target. It must be simulated, and linked. */
    int indexAmongSiblings(TypeHandle<?> relationship, Entity source);

    /** Returns the {@linkplain LinkSource hidden ids} of the pairs that have an entity at either end. */
    List<Entity> pairsAt(Entity end);

    /** Returns the hidden ids of the pairs that {@link World#link} would change or remove for these arguments. */
    List<Entity> pairsInTheWayOf(Entity source, Object link);

    /** In a hook that a simulation system has caused, returns that system's {@linkplain SystemFootprint#name name}. */
    String actingSystem();

    /** Returns a type for each state machine so far. Its class is the enum, and a {@link #watch} of it has a row while there is a state. */
    List<TypeHandle<?>> stateMachines();

    /** Does what {@link #messages(TypeHandle)} does. */
    <M> MessageReader<M> messages(Class<M> message);

    /** Does what {@link #inputs(TypeHandle)} does. */
    <I> Inputs<I> inputs(Class<I> input);

    /** Returns a reader that sees each message once, as a presentation system does, from now on. */
    <M> MessageReader<M> messages(TypeHandle<M> message);

    /** Returns the players' inputs as the latest tick saw them. */
    <I> Inputs<I> inputs(TypeHandle<I> input);

    /** Does what {@link App#snapshot} does, but leaves out what waits in the inbox, which is this machine's alone. */
    Snapshot snapshotWithoutInbox();

    /** Keeps bytes beside the simulated state. Snapshots and saves hold them, and digests and replays do not. */
    void attach(String name, byte[] bytes);

    /** Returns what was last {@linkplain #attach attached} under a name, to this app or to the state that it has restored or loaded. */
    Optional<byte[]> attachment(String name);

    /**
     * Lets a plugin amend each loaded save, after the game's migrations and as the simulation. It gets a test for the components
     * whose values may have been migrated, so that it can drop its copies of them.
     */
    void amendLoads(Consumer<Predicate<DataType<?>>> amendment);

    /** Runs tasks 0 to {@code count - 1} on the app's threads, and returns when all are done. They must not use the world. */
    void parallelFor(int count, IntConsumer task);

    /**
     * Turns the app into the replica of a world that lives elsewhere.
     *
     * @param dictated the components whose values come from there
     * @param predicted the marker of the entities that this app simulates all the same
     * @throws ConfigurationException if the app has simulated entities already
     */
    Replica becomeReplica(Set<? extends TypeHandle<?>> dictated, Class<?> predicted);
}
