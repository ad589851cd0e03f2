package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.Bulk;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.command.Relation;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Components;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.RowSorter;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components, and resources. Use it between ticks, in an exclusive system, or in a command, hook or
 * observer, always on the app's thread. A call that throws for bad input leaves the world unchanged.
 */
public final class World {
    private final Engine engine;
    private final Storage storage;
    private final Components components;
    private final Guard guard;
    private final Mutator mutator;
    private final Commands commands;

    World(Engine engine) {
        this.engine = engine;
        storage = engine.storage;
        components = storage.components();
        guard = engine.guard;
        mutator = engine.mutator;
        commands = new Commands(this, mutator.followOns(), null);
    }

    /** Creates an entity with these components and bundles, and with those that they require. */
    public Entity spawn(Object... values) {
        return Entity.fromBits(mutator.spawn(values, 0, values.length));
    }

    /** Creates many entities that all start with the same values, a column at a time. */
    public List<Entity> spawnBatch(int count, Object... values) {
        return new EntityList(mutator.spawnAll(count, values));
    }

    /**
     * Creates many entities, each from the {@link Bundle}, component or array of them that a function makes of its number.
     * They are spawned one after another, so if one is refused, those before it stay.
     */
    public List<Entity> spawnBatch(int count, IntFunction<?> bundles) {
        long[] entities = mutator.newBatch(count);
        for (int i = 0; i < count; i++) {
            Object made = bundles.apply(i);
            Object[] values = made instanceof Object[] several ? several : new Object[] {made};
            entities[i] = mutator.spawn(values, 0, values.length);
        }
        return new EntityList(entities);
    }

    /** Creates an entity with copies of another's components, except transient ones. Children are not copied. */
    public Entity cloneEntity(Entity original) {
        return spawn(componentsOf(original).stream()
                .filter(value -> !components.of(value.getClass()).isTransient())
                .toArray());
    }

    /**
     * Adds components to an entity, or replaces those that it has.
     *
     * @throws DeadEntityException if the entity is dead
     */
    public void insert(Entity entity, Object... values) {
        mutator.insert(entity.toBits(), values, 0, values.length);
    }

    /** Does what {@link #insert(Entity, Object...)} does for one value, which then need not be allocated. */
    public void insert(Entity entity, Object value) {
        mutator.insert(entity.toBits(), value);
    }

    /** Removes a component, and returns false if the entity is dead or lacks it. */
    public boolean remove(Entity entity, Class<?> component) {
        return mutator.remove(entity.toBits(), readable(component));
    }

    /**
     * Does {@link #insert} for every entity that matches a query now. Whole tables move at once, which is far faster,
     * unless a component is sparse, has hooks or requires others, or the query has to test single rows.
     */
    public void insertAll(Query<?> query, Object... values) {
        new Bulk(mutator, query.state()).insert(values);
    }

    /** Does {@link #remove} for every entity that matches a query now, as fast as {@link #insertAll}. */
    public void removeAll(Query<?> query, Class<?> component) {
        new Bulk(mutator, query.state()).remove(readable(component));
    }

    /** Despawns an entity, its descendants first, and returns false if it was already dead. */
    public boolean despawn(Entity entity) {
        return mutator.despawn(entity.toBits());
    }

    /** Despawns every entity that matches a query. */
    public void despawnAll(Query<?> query) {
        query.entities().forEach(this::despawn);
    }

    /**
     * Moves a query's entities into the order of a key, within each table, so that systems meet them in that order. Those
     * with equal keys keep their order, and nothing counts as changed. The order of rows is simulated state.
     */
    public <D> void sortRows(Query<D> query, ToIntFunction<? super D> key) {
        guard.requireUnlocked("sort rows");
        List<Entity> entities = query.entities();
        IntStream.Builder keys = IntStream.builder();
        String outer = guard.lock("a sort key");
        try {
            for (D row : query) {
                keys.add(key.applyAsInt(row));
            }
        } finally {
            guard.unlock(outer);
        }
        RowSorter.sort(
                storage, index -> entities.get(index).toBits(), keys.build().toArray());
    }

    /** Despawns every entity, disabled ones too. Hooks run, resources stay, and old handles stay dead. */
    public void clearEntities() {
        entities().forEach(this::despawn);
    }

    /** Returns whether a handle names a live entity. */
    public boolean isAlive(Entity entity) {
        guard.requireOwner();
        return storage.isAlive(entity.toBits());
    }

    /** Returns whether an entity is alive and has a component. */
    public boolean has(Entity entity, Class<?> component) {
        return storage.has(entity.toBits(), readable(component));
    }

    /**
     * Returns the value of a component. Later writes do not alter it.
     *
     * @throws DeadEntityException if the entity is dead
     * @throws MissingDataException if it lacks the component
     */
    public <C> C get(Entity entity, Class<C> component) {
        Object value = valueOrNull(entity, component);
        if (value == null) {
            throw absent(entity, component);
        }
        return component.cast(value);
    }

    /** Returns the value of a component, unless the entity is dead or lacks it. */
    public <C> Optional<C> find(Entity entity, Class<C> component) {
        return Optional.ofNullable(component.cast(valueOrNull(entity, component)));
    }

    /** Returns the values of all of a live entity's components, by stable name. */
    public List<Object> componentsOf(Entity entity) {
        guard.requireOwner();
        mutator.locateLive(entity.toBits(), "list the components of");
        return storage.componentsOf(entity.toBits()).stream()
                .filter(component -> guard.phase() != Phase.SIMULATION || !component.isTransient())
                .map(component -> storage.get(entity.toBits(), component))
                .toList();
    }

    /** Returns the number of live entities. The simulation does not count transient ones. */
    public int entityCount() {
        guard.requireOwner();
        int transients = guard.phase().seesTransientEntities()
                ? storage.directory(Realm.TRANSIENT).slots().size()
                : 0;
        return storage.simulatedCount() + transients;
    }

    /** Returns the live entities as they are now, in query order, disabled ones too. */
    public List<Entity> entities() {
        guard.requireOwner();
        return new EntityList(storage.tables().sorted().stream()
                .filter(table ->
                        table.realm() != Realm.TRANSIENT || guard.phase().seesTransientEntities())
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .toArray());
    }

    /** Returns the query for a {@link QueryData} interface. One with change filters can only be a system's parameter. */
    public <D> Query<D> query(Class<D> data) {
        return engine.queries.of(data);
    }

    /** Returns a {@link Relationship} from both ends. */
    public <R> Relations<R> relations(Class<R> relationship) {
        return new Relations<>(
                mutator.relations().of(readable(relationship)),
                guard.phase().seesTransientEntities(),
                guard::requireOwner);
    }

    /** Returns an entity's children in order, as they are now. */
    public List<Entity> children(Entity parent) {
        return relations(ChildOf.class).sources(parent);
    }

    /** Moves the source of a relationship, such as a child, to a place among its siblings, or last if there are fewer. */
    public void reorder(Entity source, Class<?> relationship, int index) {
        Relation relation = mutator.relations().of(readable(relationship));
        if (!has(source, relationship)) {
            throw absent(source, relationship);
        }
        if (index < 0) {
            throw new IllegalArgumentException("index=" + index + " is negative");
        }
        if (Realm.SIMULATED.holds(source.toBits())) {
            guard.requireWritable(relation.component());
        }
        relation.reorder(source.toBits(), index);
    }

    /** Adds or replaces the resource of this object's class. */
    public void insertResource(Object resource) {
        engine.resources.insert(resource);
    }

    /** Adds or replaces a plain resource that systems know by a supertype. */
    public <R> void insertResource(Class<R> type, R resource) {
        engine.resources.insert(type, type.cast(resource));
    }

    /** Removes a resource, and returns false if there was none. */
    public boolean removeResource(Class<?> type) {
        return engine.resources.remove(type);
    }

    /**
     * Returns a resource: a record's value, or the very object for any other class.
     *
     * @throws MissingDataException if there is none
     */
    public <R> R resource(Class<R> type) {
        return engine.resources.get(type);
    }

    /** Returns a resource, if there is one. */
    public <R> Optional<R> findResource(Class<R> type) {
        return engine.resources.find(type);
    }

    /** Returns a state machine's present state. */
    public <S extends Enum<S>> State<S> state(Class<S> states) {
        return new State<>(machine(states), states);
    }

    /** Returns the way to ask for a state change. */
    public <S extends Enum<S>> NextState<S> nextState(Class<S> states) {
        return new NextState<>(machine(states), guard::requireOwner);
    }

    /** Sends a {@link Message}. From outside the simulation, it enters at the next tick. */
    public void send(Object message) {
        guard.requireOwner();
        Channel channel = engine.state.channels().of(Bindings.classOf(message, "message"));
        engine.mail.route(channel, Bindings.detach(channel.binding(), message));
    }

    /** Runs the observers of a global event, which can be any object. Inside a hook or observer, they run afterwards. */
    public void trigger(Object event) {
        guard.requireOwner();
        engine.observers.trigger(Objects.requireNonNull(event, "event"), false, Keys.NONE, false);
    }

    /** Runs the observers of an event at an entity. Once that entity is dead, the rest of them are skipped. */
    public void trigger(Object event, Entity target) {
        guard.requireOwner();
        engine.observers.trigger(
                Objects.requireNonNull(event, "event"), true, target.toBits(), event instanceof Bubbling);
    }

    /** Runs a schedule now. The simulation can run only its own. */
    public void runSchedule(Schedule schedule) {
        guard.requireUnlocked("run a schedule");
        guard.requireWhole("run a schedule");
        ScheduleRunner runner = engine.schedules.get(schedule);
        if (runner.phase() == Phase.SIMULATION) {
            guard.requireWritable("schedule " + schedule);
            runner.plan();
            engine.simulation.simulate("schedule " + schedule, runner::run);
        } else if (guard.phase() == Phase.SIMULATION) {
            throw new ConfigurationException(guard.actor() + " is part of the simulation, so it cannot run " + schedule
                    + ". Send a message to a presentation system instead.");
        } else {
            runner.run();
        }
    }

    /**
     * Runs a system once, now, and applies its commands. It keeps its locals from call to call. Unless presentation calls
     * it, it is part of the simulation and must have been given to {@link App#registerSystem}.
     */
    public void runSystem(SystemConfig system) {
        guard.requireUnlocked("run a system");
        Schedule own =
                ScheduleBook.oneShot(system, guard.phase() == Phase.SIMULATION || guard.phase() == Phase.OUTSIDE);
        if (!engine.schedules.has(own)) {
            if (own.isSimulation()) {
                throw new ConfigurationException(
                        system + " is not registered. Give it to app.registerSystem, so that saves know its state.");
            }
            engine.schedules.add(own, system);
        }
        runSchedule(own);
    }

    /** Returns commands that apply as soon as the present hook, observer, loop or system is done, or at {@link #flush}. */
    public Commands commands() {
        return commands;
    }

    /** Applies what was queued with {@link #commands}. The next structural change, tick or snapshot does so too. */
    public void flush() {
        guard.requireUnlocked("flush");
        mutator.flush();
    }

    /** Returns how many commands and events were dropped because their entity had died. It is a statistic, not state. */
    public long droppedCommands() {
        guard.requireOwner();
        return mutator.droppedCommands();
    }

    /** Returns the description of a component, resource, message, input or bundle class. */
    @SuppressWarnings("unchecked") // The class was checked against the binding's.
    public static <T> DataType<T> typeOf(Class<T> type) {
        return (DataType<T>) Bindings.find(type)
                .map(TypeBinding::type)
                .filter(found -> found.javaClass() == type)
                .orElseThrow(() -> Bindings.wrongRole(type, Trait.COMPONENT));
    }

    void requireOwner() {
        guard.requireOwner();
    }

    void discardUnlessHeld(Object resource) {
        engine.resources.discardUnlessHeld(resource);
    }

    private StateMachine machine(Class<?> states) {
        guard.requireOwner();
        StateMachine machine = engine.states.declared(states);
        if (machine.isTransient()) {
            guard.requireReadable(machine.cell().type());
        }
        return machine;
    }

    private ComponentInfo readable(Class<?> type) {
        guard.requireOwner();
        ComponentInfo component = components.of(type);
        if (component.isTransient()) {
            guard.requireReadable(component.type());
        }
        return component;
    }

    private @Nullable Object valueOrNull(Entity entity, Class<?> type) {
        ComponentInfo component = readable(type);
        long location = storage.locate(entity.toBits());
        return location == Location.NOWHERE ? null : storage.find(entity.toBits(), location, component);
    }

    private MissingDataException absent(Entity entity, Class<?> component) {
        mutator.locateLive(entity.toBits(), "get " + component.getSimpleName() + " of");
        return new MissingDataException("Entity " + entity + " has no " + component.getSimpleName() + ": it has "
                + storage.componentsOf(entity.toBits()) + ". Use find or has.");
    }
}
