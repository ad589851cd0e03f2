package dev.covey.ecs.internal.world;

import dev.covey.ecs.Bubbling;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.CloneFilter;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Index;
import dev.covey.ecs.Links;
import dev.covey.ecs.NextState;
import dev.covey.ecs.Query;
import dev.covey.ecs.Relations;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.State;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Batch;
import dev.covey.ecs.internal.command.Bulk;
import dev.covey.ecs.internal.command.CloneSelection;
import dev.covey.ecs.internal.command.InsertIfNew;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.command.Observers;
import dev.covey.ecs.internal.command.RequiredRemoval;
import dev.covey.ecs.internal.index.Indexes;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.loop.Readiness;
import dev.covey.ecs.internal.loop.Simulation;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.parameter.BoundQuery;
import dev.covey.ecs.internal.parameter.EntityList;
import dev.covey.ecs.internal.parameter.IndexedLinks;
import dev.covey.ecs.internal.parameter.IndexedRelations;
import dev.covey.ecs.internal.parameter.QueuedCommands;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.state.StateMachine;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Components;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.RowSorter;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.system.DirectResources;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import dev.covey.ecs.internal.system.SystemTree;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeQuery;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The world that a game holds. Each call checks who may make it now, turns classes into the world's own types, and hands the work on. */
public final class LiveWorld implements World {

    private final WorldState state;
    private final DirectQueries queries;
    private final Indexes indexes;
    private final DirectResources resources;
    private final StateMachines states;
    private final InputRouter router;
    private final Observers observers;
    private final ScheduleRegistry schedules;
    private final Simulation simulation;
    private final Readiness readiness;
    private final Storage storage;

    private final Components components;

    private final AccessGuard guard;

    private final Mutator mutator;

    private final Commands commands;

    public LiveWorld(
            WorldState state,
            DirectQueries queries,
            Indexes indexes,
            DirectResources resources,
            StateMachines states,
            InputRouter router,
            Observers observers,
            ScheduleRegistry schedules,
            Simulation simulation,
            Readiness readiness) {
        this.state = state;
        this.queries = queries;
        this.indexes = indexes;
        this.resources = resources;
        this.states = states;
        this.router = router;
        this.observers = observers;
        this.schedules = schedules;
        this.simulation = simulation;
        this.readiness = readiness;
        storage = state.storage();
        components = storage.components();
        guard = storage.guard();
        mutator = state.mutator();
        commands = new QueuedCommands(this, mutator, mutator.followOns(), null);
    }

    /** Returns all that a world holds, for scenes, which are given a world and no app. */
    public static WorldState stateOf(World world) {
        return ((LiveWorld) world).state;
    }

    @Override
    public Entity spawn(Object... values) {
        return Entity.fromBits(mutator.spawn(values, 0, values.length));
    }

    @Override
    public List<Entity> spawnBatch(int count, Object... values) {
        return new EntityList(mutator.spawnAll(count, values));
    }

    @Override
    public List<Entity> spawnBatch(int count, IntFunction<?> bundles) {
        return new EntityList(new Batch(mutator, false).spawn(count, bundles));
    }

    @Override
    public Entity cloneEntity(Entity original) {
        return copy(original, value -> true);
    }

    @Override
    public Entity cloneEntity(Entity original, CloneFilter filter) {
        guard.requireOwner();
        return copy(original, new CloneSelection(mutator, filter));
    }

    @Override
    public void insert(Entity entity, Object... values) {
        refuseHidden(entity, "insert into");
        mutator.insert(entity.toBits(), values, 0, values.length);
    }

    @Override
    public void insert(Entity entity, Object value) {
        refuseHidden(entity, "insert into");
        mutator.insert(entity.toBits(), value);
    }

    @Override
    public boolean remove(Entity entity, Class<?> component) {
        return mutator.remove(entity.toBits(), readable(component));
    }

    @Override
    public void insertIfNew(Entity entity, Object... values) {
        InsertIfNew.now(mutator, entity.toBits(), values);
    }

    @Override
    public boolean removeWithRequired(Entity entity, Class<?> component) {
        ComponentInfo removed = readable(component);
        return RequiredRemoval.remove(mutator, entity.toBits(), removed);
    }

    @Override
    public boolean removeWithRequired(Entity entity, TypeHandle<?> component) {
        return RequiredRemoval.remove(mutator, entity.toBits(), readable(component));
    }

    @Override
    public void insertAll(Query<?> query, Object... values) {
        new Bulk(mutator, BoundQuery.of(query).state()).insert(values);
    }

    @Override
    public void removeAll(Query<?> query, Class<?> component) {
        new Bulk(mutator, BoundQuery.of(query).state()).remove(readable(component));
    }

    @Override
    public void removeAll(Query<?> query, TypeHandle<?> component) {
        new Bulk(mutator, BoundQuery.of(query).state()).remove(readable(component));
    }

    @Override
    public boolean despawn(Entity entity) {
        return !isHidden(entity) && mutator.despawn(entity.toBits());
    }

    @Override
    public void despawnAll(Query<?> query) {
        query.entities().forEach(this::despawn);
    }

    @Override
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

    @Override
    public void clearEntities() {
        entities().forEach(this::despawn);
    }

    @Override
    public void compact() {
        readiness.requireIdle("compact the world");
        mutator.compact();
    }

    @Override
    public boolean isAlive(Entity entity) {
        guard.requireOwner();
        return storage.isAlive(entity.toBits()) && !isHidden(entity);
    }

    @Override
    public boolean has(Entity entity, Class<?> component) {
        return storage.has(entity.toBits(), readable(component));
    }

    @Override
    public <C> C get(Entity entity, Class<C> component) {
        return component.cast(value(entity, readable(component)));
    }

    @Override
    public <C> Optional<C> find(Entity entity, Class<C> component) {
        return Optional.ofNullable(component.cast(valueOrNull(entity, readable(component))));
    }

    @Override
    public List<Object> componentsOf(Entity entity) {
        guard.requireOwner();
        if (storage.authority() == null) { // Prediction reads a new pair in a hook.
            refuseHidden(entity, "list the components of");
        }
        mutator.locateLive(entity.toBits(), "list the components of");
        return storage.componentsOf(entity.toBits()).stream()
                .filter(component -> guard.phase() != Phase.SIMULATION || !component.isTransient())
                .map(component -> storage.get(entity.toBits(), component))
                .toList();
    }

    @Override
    public int entityCount() {
        guard.requireOwner();
        int transients = guard.phase().seesTransientEntities()
                ? storage.directory(Realm.TRANSIENT).slots().size()
                : 0;
        int pairs = 0;
        for (Table table : storage.tables().ofPairs()) {
            pairs += isInSight(table) ? table.size() : 0;
        }
        return storage.simulatedCount() + transients - pairs;
    }

    @Override
    public List<Entity> entities() {
        guard.requireOwner();
        return new EntityList(storage.tables().sorted().stream()
                .filter(table -> isInSight(table) && !table.holdsPairs())
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .toArray());
    }

    @Override
    public <D> Query<D> query(Class<D> data) {
        return queries.of(data);
    }

    @Override
    public RuntimeQuery query(QueryBuilder rows) {
        return queries.of(rows.spec());
    }

    @Override
    public <R> Relations<R> relations(Class<R> relationship) {
        return relations(readable(relationship));
    }

    @Override
    public <C, K> Index<C, K> index(Class<C> component, String field) {
        return indexes.direct(readable(component), field);
    }

    @Override
    public List<Entity> children(Entity parent) {
        return relations(ChildOf.class).sources(parent);
    }

    @Override
    public void reorder(Entity source, Class<?> relationship, int index) {
        Relation relation = mutator.relations().of(readable(relationship));
        if (!has(source, relationship)) {
            throw absent(source, relation.component());
        }
        if (index < 0) {
            throw new IllegalArgumentException("index=" + index + " is negative");
        }
        if (Realm.SIMULATED.holds(source.toBits())) {
            guard.requireWritable(relation.component());
        }
        relation.reorder(source.toBits(), index);
    }

    @Override
    public void link(Entity source, Object link) {
        guard.requireOwner();
        mutator.pairs().link(source.toBits(), link);
    }

    @Override
    public boolean unlink(Entity source, Class<?> linkType, Entity target) {
        return unlink(source, World.handleOf(linkType), target);
    }

    @Override
    public boolean unlink(Entity source, TypeHandle<?> linkType, Entity target) {
        ComponentInfo type = readable(linkType);
        return mutator.pairs().unlink(source.toBits(), type, target.toBits());
    }

    @Override
    public <L> Links<L> links(Class<L> linkType) {
        return links(World.handleOf(linkType));
    }

    @Override
    public <L> Links<L> links(TypeHandle<L> linkType) {
        return new IndexedLinks<>(
                storage,
                mutator.relations().pairsOf(readable(linkType)),
                guard.phase().seesTransientEntities(),
                guard::requireOwner);
    }

    @Override
    public List<Object> linksOf(Entity source) {
        guard.requireOwner();
        storage.requireEntity(source.toBits(), "list the links of");
        return mutator.relations().pairs().length == 0
                ? List.of()
                : List.copyOf(mutator.pairs().valuesFrom(source.toBits()));
    }

    @Override
    public void insertResource(Object resource) {
        resources.insert(resource);
    }

    @Override
    public <R> void insertResource(Class<R> type, R resource) {
        resources.insert(type, type.cast(resource));
    }

    @Override
    public boolean removeResource(Class<?> type) {
        return resources.remove(type);
    }

    @Override
    public <R> R resource(Class<R> type) {
        return resources.get(type);
    }

    @Override
    public <R> Optional<R> findResource(Class<R> type) {
        return resources.find(type);
    }

    @Override
    public <S extends Enum<S>> State<S> state(Class<S> type) {
        return machine(type).asState();
    }

    @Override
    public <S extends Enum<S>> NextState<S> nextState(Class<S> type) {
        return machine(type).asNextState(guard::requireOwner);
    }

    @Override
    public void send(Object message) {
        guard.requireOwner();
        Channel channel = state.channels().of(TypeHandles.classOf(message, "message"));
        if (storage.authority() != null && guard.phase() == Phase.SIMULATION) {
            channel.noteUndeclaredSender(guard.actor());
        }
        router.route(channel, TypeHandles.detach(channel.handle(), message));
    }

    @Override
    public void trigger(Object event) {
        guard.requireOwner();
        observers.trigger(Objects.requireNonNull(event, "event"), false, Keys.NONE, false);
    }

    @Override
    public void trigger(Object event, Entity target) {
        guard.requireOwner();
        observers.trigger(Objects.requireNonNull(event, "event"), true, target.toBits(), event instanceof Bubbling);
    }

    @Override
    public void removeObserver(String name) {
        observers.switches().setRemoved(name, true);
    }

    @Override
    public void reinstateObserver(String name) {
        observers.switches().setRemoved(name, false);
    }

    @Override
    public void runSchedule(Schedule schedule) {
        guard.requireUnlocked("run a schedule");
        guard.requireWhole("run a schedule");
        ScheduleRunner runner = schedules.get(schedule);
        if (runner.phase() == Phase.SIMULATION) {
            guard.requireWritable("schedule " + schedule);
            runner.plan();
            simulation.simulate("schedule " + schedule, () -> mutator.runSchedule(runner::run));
        } else if (guard.phase() == Phase.SIMULATION) {
            throw new ConfigurationException(guard.actor() + " is part of the simulation, so it cannot run " + schedule
                    + ". Send a message to a presentation system instead.");
        } else {
            mutator.runSchedule(runner::run);
        }
    }

    @Override
    public void runSystem(SystemConfig system) {
        guard.requireUnlocked("run a system");
        boolean simulated = guard.phase() == Phase.SIMULATION || guard.phase() == Phase.OUTSIDE;
        Schedule own = schedules.scheduleOf(SystemTree.of(system), simulated);
        if (simulated) {
            readiness.planSchedules();
        }
        runSchedule(own);
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public void flush() {
        guard.requireUnlocked("flush");
        mutator.flush();
    }

    @Override
    public long droppedCommands() {
        guard.requireOwner();
        return mutator.droppedCommands();
    }

    @Override
    public boolean has(Entity entity, TypeHandle<?> component) {
        return storage.has(entity.toBits(), readable(component));
    }

    @Override
    public <C> C get(Entity entity, TypeHandle<C> component) {
        return component.cast(value(entity, readable(component)));
    }

    @Override
    public <C> Optional<C> find(Entity entity, TypeHandle<C> component) {
        return Optional.ofNullable(valueOrNull(entity, readable(component))).map(component::cast);
    }

    @Override
    public boolean remove(Entity entity, TypeHandle<?> component) {
        return mutator.remove(entity.toBits(), readable(component));
    }

    @Override
    public <R> Relations<R> relations(TypeHandle<R> relationship) {
        return relations(readable(relationship));
    }

    @Override
    public <C, K> Index<C, K> index(TypeHandle<C> component, String field) {
        return indexes.direct(readable(component), field);
    }

    @Override
    public <R> Optional<R> findResource(TypeHandle<R> type) {
        return findResource(type.type().javaClass());
    }

    @Override
    public boolean removeResource(TypeHandle<?> type) {
        return removeResource(type.type().javaClass());
    }

    private Entity copy(Entity original, Predicate<Object> wanted) {
        guard.requireOwner();
        storage.requireEntity(original.toBits(), "clone");
        Object[] values = componentsOf(original).stream()
                .filter(value -> !components.ofValue(value).isTransient() && wanted.test(value))
                .toArray();
        List<Object> links = linksOf(original).stream().filter(wanted).toList();
        long clone = mutator.spawnCopy(values);
        if (!links.isEmpty()) {
            mutator.pairs().copyTo(clone, links);
        }
        return Entity.fromBits(clone);
    }

    // A stale id, or one from a client, can be a pair's. Only replication uses those, on a replica between its ticks.
    private boolean isHidden(Entity entity) {
        return storage.isPair(entity.toBits()) && (storage.authority() == null || guard.phase() != Phase.OUTSIDE);
    }

    private void refuseHidden(Entity entity, String action) {
        if (isHidden(entity)) {
            storage.requireEntity(entity.toBits(), action);
        }
    }

    private boolean isInSight(Table table) {
        return table.realm() != Realm.TRANSIENT || guard.phase().seesTransientEntities();
    }

    private StateMachine machine(Class<?> type) {
        guard.requireOwner();
        StateMachine machine = states.declared(type);
        if (machine.isTransient()) {
            guard.requireReadable(machine.cell().type());
        }
        return machine;
    }

    private <R> Relations<R> relations(ComponentInfo relationship) {
        return new IndexedRelations<>(
                mutator.relations().of(relationship), guard.phase().seesTransientEntities(), guard::requireOwner);
    }

    // Only plugins name a link type's column, and they do so by its handle.
    private ComponentInfo readable(Class<?> type) {
        guard.requireOwner();
        ComponentInfo component = components.of(type);
        if (component.isRestricted()) {
            if (component.isLink()) {
                throw component.usedAsComponent();
            }
            guard.requireReadable(component.type());
        }
        return component;
    }

    private ComponentInfo readable(TypeHandle<?> type) {
        guard.requireOwner();
        return readable(components.of(type));
    }

    private ComponentInfo readable(ComponentInfo component) {
        if (component.isTransient()) {
            guard.requireReadable(component.type());
        }
        return component;
    }

    private Object value(Entity entity, ComponentInfo component) {
        Object value = valueOrNull(entity, component);
        if (value == null) {
            throw absent(entity, component);
        }
        return value;
    }

    private @Nullable Object valueOrNull(Entity entity, ComponentInfo component) {
        long location = storage.locate(entity.toBits());
        return location == Location.NOWHERE ? null : storage.find(entity.toBits(), location, component);
    }

    private MissingDataException absent(Entity entity, ComponentInfo component) {
        storage.requireEntity(entity.toBits(), "get " + component.simpleName() + " of");
        return new MissingDataException("Entity " + entity + " has no " + component.simpleName() + ": it has "
                + storage.componentsOf(entity.toBits()) + ". Use find or has.");
    }
}
