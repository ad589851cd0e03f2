package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.RelationIndex;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one way to change a world's structure. It checks the caller, makes the change, and then runs what that set off. */
public final class Mutator {
    /** How many follow-on commands and events one change may set off, beyond a share for each entity and each of the first. */
    public static final int MAX_FOLLOW_ONS = 1_000_000;

    public static final int FOLLOW_ONS_PER_ENTITY = 16;

    private final Storage storage;
    private final AccessGuard guard;
    private final InsertPlans plans;
    private final Hooks hooks;
    private final RelationIndex relations;
    private final Inserter inserter;
    private final Remover remover;
    private final FollowOns followOns;
    private final CommandRuns runs;
    private @Nullable Pairs pairs;
    private long droppedCommands;

    public Mutator(Storage storage) {
        this.storage = storage;
        guard = storage.guard();
        followOns = new FollowOns(guard);
        plans = new InsertPlans(storage);
        hooks = new Hooks(storage);
        relations = new RelationIndex(storage);
        inserter = new Inserter(storage, plans, hooks, relations);
        remover = new Remover(storage, hooks, relations);
        runs = new CommandRuns(storage, plans, remover);
    }

    public Storage storage() {
        return storage;
    }

    public InsertPlans recipes() {
        return plans;
    }

    public RelationIndex relations() {
        return relations;
    }

    public Pairs pairs() {
        if (pairs == null) {
            pairs = new Pairs(this, remover);
        }
        return pairs;
    }

    /** Returns the queue that is applied as soon as the change at hand is complete. */
    public CommandBuffer followOns() {
        return followOns;
    }

    public long droppedCommands() {
        return droppedCommands;
    }

    public long hookRuns() {
        return hooks.runs();
    }

    public void addHook(Hooks.Moment moment, ComponentInfo component, Hooks.Hook hook) {
        hooks.add(moment, component, hook);
        storage.makeReactive(component);
        plans.invalidate();
    }

    /** Adds a hook that also runs after those added later. The order then does not depend on when this one came. */
    void addLastHook(Hooks.Moment moment, ComponentInfo component, Hooks.Hook hook) {
        hooks.addLast(moment, component, hook);
        storage.makeReactive(component);
        plans.invalidate();
    }

    public long spawn(Object[] values, int from, int count) {
        guard.requireUnlocked("spawn");
        long entity = inserter.spawn(values, from, count);
        flush();
        return entity;
    }

    /** Spawns an entity from values that another has too. */
    public long spawnCopy(Object[] values) {
        return spawn(values, Inserter.COPIES);
    }

    public long[] spawnAll(int count, Object[] values) {
        long[] entities = newBatch(count);
        Object[] shared = detached(values);
        if (!inserter.spawnAll(shared, entities)) {
            Arrays.setAll(entities, unused -> spawnCopy(shared));
        }
        return entities;
    }

    /** Returns room for the entities of a batch, if the world can hold that many. */
    public long[] newBatch(int count) {
        guard.requireUnlocked("spawn");
        int room = Slots.MAX_SLOTS - storage.directory(Realm.SIMULATED).slots().size();
        if (count < 0 || count > room) {
            throw new LimitException("Cannot spawn a batch: count=" + count + " is outside 0.." + room + ".");
        }
        return new long[count];
    }

    public void insert(long entity, Object[] values, int from, int count) {
        if (count == 1) {
            insert(entity, values[from]);
        } else {
            insertInSteps(entity, values, from, count);
        }
    }

    public void insert(long entity, Object value) {
        guard.requireOwner();
        if (inserter.tryInsert(entity, value)) {
            flush();
        } else {
            insertInSteps(entity, new Object[] {value}, 0, 1);
        }
    }

    /** Inserts a server's values into a replica, with only those required components that are the replica's own. */
    public void insertMirrored(long entity, Object[] values, Set<? extends TypeHandle<?>> replicated) {
        guard.requireOwner();
        InsertPlan plan = plans.of(values, 0, values.length);
        if (plan.hasBundle) {
            insertMirrored(entity, detached(values), replicated);
        } else if (plan.components.length == values.length) {
            insert(entity, values, 0, values.length);
        } else {
            long location = locateLive(entity, "insert into");
            ComponentInfo marker = Objects.requireNonNull(storage.authority()).predicted();
            boolean predicted =
                    storage.has(entity, marker) || List.of(plan.components).contains(marker);
            inserter.insert(
                    entity, location, plans.mirrored(plan, replicated, predicted), values, 0, Inserter.ORIGINALS);
            flush();
        }
    }

    public Overwrites overwrites(ComponentInfo component, Set<? extends TypeHandle<?>> replicated) {
        return new Overwrites(storage, plans, hooks, component, replicated);
    }

    /** Removes a component, for a caller that had to be the owner to name it. */
    public boolean remove(long entity, ComponentInfo component) {
        boolean onlyStorage = component.leavesPlainly() && guard.allowsAnyChange();
        boolean removed = onlyStorage ? storage.remove(entity, component) : removeInSteps(entity, component);
        if (removed) {
            flush();
        }
        return removed;
    }

    public boolean despawn(long entity) {
        guard.requireOwner();
        long location = storage.locate(entity);
        if (location == Location.NOWHERE) {
            return false;
        }
        guard.requireUnlocked("despawn");
        if (!Realm.TRANSIENT.holds(entity)) {
            guard.requireWritable("an entity's life");
        }
        if (guard.phase() == Phase.SIMULATION && storage.isReserved(storage.tableAt(location))) {
            return false;
        }
        remover.despawn(entity, location);
        flush();
        return true;
    }

    /** Takes all that is transient off a simulated entity that is about to vanish. Only discard hooks run. */
    public void stripTransient(long entity) {
        remover.stripTransient(entity);
    }

    /** Despawns a transient entity as {@link #stripTransient} would. */
    public void despawnWithoutHooks(long entity) {
        remover.despawnTree(entity, false);
    }

    public long locateLive(long entity, String action) {
        long location = storage.locate(entity);
        if (location == Location.NOWHERE) {
            throw new DeadEntityException(
                    "Cannot " + action + " entity " + Keys.text(entity) + ": it is dead. Check isAlive first.");
        }
        return location;
    }

    /** Applies the follow-on work, unless that is already under way or entities may not move, and runs discard hooks. */
    public void flush() {
        if (!followOns.isEmpty()) {
            applyFollowOns();
        }
        guard.discards().run();
    }

    /** Runs a schedule, in which hooks' commands apply before the next command or system even if a follow-on runs it. */
    public void runSchedule(Runnable schedule) {
        if (followOns.isApplying()) {
            followOns.runInScope(schedule);
        } else {
            schedule.run();
        }
    }

    public void countDropped() {
        droppedCommands++;
    }

    /** Gives back the memory that is kept for changes, and then that of the storage. No state changes. */
    public void compact() {
        followOns.compact();
        remover.compact();
        plans.invalidate();
        for (Relation relation : relations.all()) {
            relation.compact();
        }
        storage.compact();
    }

    CommandRuns runs() {
        return runs;
    }

    Inserter inserter() {
        return inserter;
    }

    long spawn(Object[] values, Predicate<Object> isCopy) {
        guard.requireUnlocked("spawn");
        long entity = inserter.spawn(values, isCopy);
        flush();
        return entity;
    }

    /** Inserts values that other entities get too. */
    void insertCopy(long entity, Object[] values) {
        inserter.insert(entity, locateLive(entity, "insert into"), values, 0, values.length, Inserter.COPIES);
        flush();
    }

    /** Returns the components in some values, for use on many entities: a view among them would expire with the first. */
    Object[] detached(Object[] values) {
        return InsertPlans.flatten(values, 0, values.length, new ArrayList<>()).stream()
                .map(value -> value instanceof View<?>
                        ? TypeHandles.detach(
                                storage.components().of(value.getClass()).handle(), value)
                        : value)
                .toArray();
    }

    /** Hands components that never entered the world to their discard hooks. */
    void discardUnused(Object[] values, int from, int count) {
        for (int i = from; i < from + count; i++) {
            // A child's link is a function until its parent exists, and a run-time type is never transient.
            if (!(values[i] instanceof LongFunction<?> || values[i] instanceof RuntimeValue)) {
                storage.components().of(values[i].getClass()).discard(values[i]);
            }
        }
    }

    private void insertInSteps(long entity, Object[] values, int from, int count) {
        guard.requireOwner();
        inserter.insert(entity, locateLive(entity, "insert into"), values, from, count, Inserter.ORIGINALS);
        flush();
    }

    private boolean removeInSteps(long entity, ComponentInfo component) {
        if (!storage.has(entity, component)) {
            return false;
        }
        guard.requireUnlocked("remove a component");
        if (Realm.TRANSIENT.holds(entity) && component.isTransientMarker()) {
            throw new InvalidDataException(
                    "Entity " + Keys.text(entity) + " is transient and cannot become simulated. Spawn a new one.");
        }
        if (component.isSimulatedIn(Realm.of(entity))) {
            guard.requireWritable(component);
        }
        remover.remove(entity, component, true);
        return true;
    }

    private void applyFollowOns() {
        if (guard.isLocked()) {
            return;
        }
        if (followOns.isApplying()) {
            followOns.applyInScope(this);
        } else {
            followOns.apply(this, MAX_FOLLOW_ONS + FOLLOW_ONS_PER_ENTITY * ((long) entityCount() + followOns.size()));
        }
    }

    private int entityCount() {
        return storage.simulatedCount()
                + storage.directory(Realm.TRANSIENT).slots().size();
    }
}
