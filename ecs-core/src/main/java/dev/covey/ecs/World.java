package dev.covey.ecs;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeQuery;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/**
 * Entities, their components, and resources. Use it between ticks, in an exclusive system, or in a command, hook or
 * observer, always on the app's thread. A call that throws for bad input leaves the world unchanged.
 *
 * <pre>{@code
 * World world = app.world();
 * Entity hero = world.spawn(new Position(0, 0), new Health(100));
 * world.insert(hero, new Health(90)); // Replaces the old value.
 * int points = world.get(hero, Health.class).points();
 * world.despawn(hero);
 * }</pre>
 */
public interface World {
    /** Creates an entity with these components and bundles, and with those that they require. */
    Entity spawn(Object... values);

    /** Creates many entities that all start with the same values, a column at a time. Each gets its own random streams. */
    List<Entity> spawnBatch(int count, Object... values);

    /**
     * Creates many entities, each from the {@link Bundle}, component or array of them that a function makes of its number.
     * They are spawned one after another, so if one is refused, those before it stay. A random generator that the function
     * returns a second time gives that entity a stream of its own.
     */
    List<Entity> spawnBatch(int count, IntFunction<?> bundles);

    /**
     * Creates an entity with copies of another's components, except transient ones, and with its own random streams. To
     * copy children too, use a {@code Scene}.
     */
    Entity cloneEntity(Entity original);

    /** Does what {@link #cloneEntity(Entity)} does, with only the components and links that pass a filter. */
    Entity cloneEntity(Entity original, CloneFilter filter);

    /**
     * Adds components to an entity, or replaces those that it has.
     *
     * @throws DeadEntityException if the entity is dead
     */
    void insert(Entity entity, Object... values);

    /** Does what {@link #insert(Entity, Object...)} does for one value, which then need not be allocated. */
    void insert(Entity entity, Object value);

    /**
     * Adds those of these components that the entity lacks. The others keep their values, run no hook and do not count as changed.
     *
     * @throws DeadEntityException if the entity is dead
     */
    void insertIfNew(Entity entity, Object... values);

    /** Removes a component, and returns false if the entity is dead or lacks it. */
    boolean remove(Entity entity, Class<?> component);

    /**
     * Does what {@link #remove(Entity, Class)} does, and also removes all that the component {@linkplain Requires requires}, directly or not.
     * Those that another of the entity's components requires stay.
     */
    boolean removeWithRequired(Entity entity, Class<?> component);

    /**
     * Does {@link #insert} for every entity that matches a query now. Whole tables move at once, which is far faster,
     * unless a component is sparse, has hooks or requires others, or the query has to test single rows. Each entity gets its
     * own random streams.
     */
    void insertAll(Query<?> query, Object... values);

    /** Does {@link #remove} for every entity that matches a query now, as fast as {@link #insertAll}. */
    void removeAll(Query<?> query, Class<?> component);

    /** Despawns an entity, its descendants first, and returns false if it was already dead. */
    boolean despawn(Entity entity);

    /** Despawns every entity that matches a query. */
    void despawnAll(Query<?> query);

    /**
     * Moves a query's entities into the order of a key, within each table, so that systems meet them in that order. Those
     * with equal keys keep their order, and nothing counts as changed. The order of rows is simulated state.
     */
    <D> void sortRows(Query<D> query, ToIntFunction<? super D> key);

    /** Despawns every entity, disabled ones too. Hooks run, resources stay, and old handles stay dead. */
    void clearEntities();

    /**
     * Gives back the memory that is kept for entities and commands that are gone, as after a large level. Call it between
     * ticks. No state, id, order or digest changes.
     */
    void compact();

    /** Returns whether a handle names a live entity. */
    boolean isAlive(Entity entity);

    /** Returns whether an entity is alive and has a component. */
    boolean has(Entity entity, Class<?> component);

    /**
     * Returns the value of a component. Later writes do not alter it.
     *
     * @throws DeadEntityException if the entity is dead
     * @throws MissingDataException if it lacks the component
     */
    <C> C get(Entity entity, Class<C> component);

    /** Returns the value of a component, unless the entity is dead or lacks it. */
    <C> Optional<C> find(Entity entity, Class<C> component);

    /** Returns the values of all of a live entity's components, by stable name. */
    List<Object> componentsOf(Entity entity);

    /** Returns the number of live entities. The simulation does not count transient ones. */
    int entityCount();

    /** Returns the live entities as they are now, in query order, disabled ones too. */
    List<Entity> entities();

    /** Returns the query for a {@link QueryData} interface. One with change filters can only be a system's parameter. */
    <D> Query<D> query(Class<D> data);

    /** Returns the query that a builder describes. One with change filters can only be a system's. */
    RuntimeQuery query(QueryBuilder rows);

    /** Returns a {@link Relationship} from both ends. */
    <R> Relations<R> relations(Class<R> relationship);

    /**
     * Returns the index of an {@link Indexed} field, by its stable name or for a nested field its path. It may be kept.
     *
     * @param <K> the field's type, which each lookup checks
     */
    <C, K> Index<C, K> index(Class<C> component, String field);

    /** Returns the index of a component that is {@link Indexed} as a whole. */
    default <C> Index<C, C> index(Class<C> component) {
        return index(component, "");
    }

    /** Returns an entity's children in order, as they are now. */
    List<Entity> children(Entity parent);

    /** Moves the source of a relationship, such as a child, to a place among its siblings, or last if there are fewer. */
    void reorder(Entity source, Class<?> relationship, int index);

    /**
     * Adds the pair from a source to the target that a {@link LinkType}'s value names, or replaces that pair's value. A one-to-one
     * pair also removes those in its way.
     *
     * @throws DeadEntityException if either end is dead
     */
    void link(Entity source, Object link);

    /** Removes a pair, and returns false if there was none. */
    boolean unlink(Entity source, Class<?> linkType, Entity target);

    /** Returns the pairs of a {@link LinkType}, from both ends. */
    <L> Links<L> links(Class<L> linkType);

    /** Returns {@link Links#from} a live entity for every link type, by stable name. */
    List<Object> linksOf(Entity source);

    /** Adds or replaces the resource of this object's class. */
    void insertResource(Object resource);

    /** Adds or replaces a plain resource that systems know by a supertype. */
    <R> void insertResource(Class<R> type, R resource);

    /** Removes a resource, and returns false if there was none. */
    boolean removeResource(Class<?> type);

    /**
     * Returns a resource: a record's value, or the very object for any other class.
     *
     * @throws MissingDataException if there is none
     */
    <R> R resource(Class<R> type);

    /** Returns a resource, if there is one. */
    <R> Optional<R> findResource(Class<R> type);

    /** Returns a state machine's present state. */
    <S extends Enum<S>> State<S> state(Class<S> states);

    /** Returns the way to ask for a state change. */
    <S extends Enum<S>> NextState<S> nextState(Class<S> states);

    /** Sends a {@link Message}. From outside the simulation, it enters at the next tick. */
    void send(Object message);

    /** Runs the observers of a global event, which can be any object. Inside a hook or observer, they run afterwards. */
    void trigger(Object event);

    /** Runs the observers of an event at an entity. Once that entity is dead, the rest of them are skipped. */
    void trigger(Object event, Entity target);

    /**
     * Stops the observer with this {@linkplain ObserverConfig name} from running, even for an event that is under way. Snapshots and saves
     * hold that, unless it observes a transient component.
     */
    void removeObserver(String name);

    /** Undoes {@link #removeObserver}. The observer runs in its old place among the others. */
    void reinstateObserver(String name);

    /** Runs a schedule now. The simulation can run only its own. */
    void runSchedule(Schedule schedule);

    /**
     * Runs a system once, now, and applies its commands. It keeps its locals from call to call. Unless presentation calls
     * it, it is part of the simulation. There, one that keeps state from run to run is first given to {@link App#registerSystem}.
     */
    void runSystem(SystemConfig system);

    /** Returns commands that apply as soon as the present hook, observer, loop or system is done, or at {@link #flush}. */
    Commands commands();

    /** Applies what was queued with {@link #commands}. The next structural change, tick or snapshot does so too. */
    void flush();

    /** Returns how many commands and events were dropped, or lost a link, because an entity had died. It is a statistic, not state. */
    long droppedCommands();

    /** Returns the description of a component, resource, message, input or bundle class. */
    static <T> DataType<T> typeOf(Class<T> type) {
        return handleOf(type).type();
    }

    /** Returns the handle of such a class. Code that serves many types keeps their handles, and passes those in place of classes. */
    static <T> TypeHandle<T> handleOf(Class<T> type) {
        return TypeHandles.of(type);
    }

    /** Returns the handle of a value's type. Its class does not tell that of a type that was made at run time. */
    static TypeHandle<Object> handleOfValue(Object value) {
        return TypeHandles.ofValue(value);
    }

    /** Does what {@link #has(Entity, Class)} does. */
    boolean has(Entity entity, TypeHandle<?> component);

    /** Does what {@link #get(Entity, Class)} does. */
    <C> C get(Entity entity, TypeHandle<C> component);

    /** Does what {@link #find(Entity, Class)} does. */
    <C> Optional<C> find(Entity entity, TypeHandle<C> component);

    /** Does what {@link #remove(Entity, Class)} does. */
    boolean remove(Entity entity, TypeHandle<?> component);

    /** Does what {@link #removeWithRequired(Entity, Class)} does. */
    boolean removeWithRequired(Entity entity, TypeHandle<?> component);

    /** Does what {@link #removeAll(Query, Class)} does. */
    void removeAll(Query<?> query, TypeHandle<?> component);

    /** Does what {@link #relations(Class)} does. */
    <R> Relations<R> relations(TypeHandle<R> relationship);

    /** Does what {@link #unlink(Entity, Class, Entity)} does. */
    boolean unlink(Entity source, TypeHandle<?> linkType, Entity target);

    /** Does what {@link #links(Class)} does. */
    <L> Links<L> links(TypeHandle<L> linkType);

    /** Does what {@link #index(Class, String)} does. */
    <C, K> Index<C, K> index(TypeHandle<C> component, String field);

    /** Does what {@link #findResource(Class)} does. */
    <R> Optional<R> findResource(TypeHandle<R> type);

    /** Does what {@link #removeResource(Class)} does. */
    boolean removeResource(TypeHandle<?> type);
}
