package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.reflect.DataType;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;

/** What a plugin such as replication needs of an app, and a game does not. Use it between ticks, on the app's thread. */
public final class PluginAccess {
    private final Engine engine;

    PluginAccess(Engine engine) {
        this.engine = engine;
    }

    /**
     * Hands the app's ticks to a driver.
     *
     * @throws ConfigurationException if the app has one already
     */
    public void driveTicks(TickDriver driver) {
        engine.requireIdle("drive the ticks");
        engine.simulation.driver(Objects.requireNonNull(driver, "driver"));
    }

    /** Returns every type that the processor has compiled into the game, used or not, sorted by stable name. */
    public List<DataType<?>> knownTypes() {
        engine.requireIdle("list the types");
        return Catalog.of(engine.state).all();
    }

    /** Starts watching the columns of a component or of a record resource. Watching never alters the digest. */
    public ColumnWatch watch(Class<?> type) {
        engine.requireIdle("watch a type");
        return new ColumnWatch(engine, World.typeOf(type));
    }

    /** Returns a reader that sees each message once, as a presentation system does, from now on. */
    public <M> MessageReader<M> messages(Class<M> message) {
        engine.requireIdle("read messages");
        return new MessageReader<>(
                engine.state.channels().of(message).presentation().newReader("a plugin"));
    }

    /** Returns the players' inputs as the latest tick saw them. */
    public <I> Inputs<I> inputs(Class<I> input) {
        engine.requireIdle("read inputs");
        return new Inputs<>(engine.mail.inputCell(input), input);
    }

    /** Runs tasks 0 to {@code count - 1} on the app's threads, and returns when all are done. They must not use the world. */
    public void parallelFor(int count, IntConsumer task) {
        engine.requireIdle("run tasks");
        engine.machine.pool().run(count, task, () -> {});
    }

    /**
     * Turns the app into the replica of a world that lives elsewhere.
     *
     * @param dictated the components whose values come from there
     * @param predicted the marker of the entities that this app simulates all the same
     * @throws ConfigurationException if the app has simulated entities already
     */
    public Replica becomeReplica(Set<Class<?>> dictated, Class<?> predicted) {
        engine.requireIdle("become a replica");
        if (engine.storage.directory(Realm.SIMULATED).slots().indexSpace() > 0 || engine.storage.authority() != null) {
            throw new ConfigurationException(
                    "This app has entities whose ids a server may use too. Add the client's plugin once, before spawning.");
        }
        engine.storage.authority(
                new Authority(Set.copyOf(dictated), engine.storage.components().of(predicted)));
        engine.mutator.recipes().invalidate();
        return new Replica(engine);
    }
}
