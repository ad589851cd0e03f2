package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;

/** The one way to change a world's structure. It checks the caller, makes the change, and then runs what that set off. */
public final class Mutator {
    /** How many follow-on commands and events one change may set off, beyond a share for each entity and each of the first. */
    public static final int MAX_FOLLOW_ONS = 1_000_000;

    public static final int FOLLOW_ONS_PER_ENTITY = 16;

    private final Storage storage;
    private final Guard guard;
    private final Recipes recipes;
    private final Hooks hooks;
    private final RelationIndex relations;
    private final Inserter inserter;
    private final Remover remover;
    private final CommandBuffer followOns;
    private final Class<?> transientMarker;
    private boolean flushing;
    private long droppedCommands;

    public Mutator(Storage storage) {
        this.storage = storage;
        guard = storage.guard();
        followOns = new CommandBuffer(guard::phase);
        transientMarker = storage.vocabulary().transientMarker();
        recipes = new Recipes(storage);
        hooks = new Hooks(storage);
        relations = new RelationIndex(storage);
        inserter = new Inserter(storage, recipes, hooks, relations);
        remover = new Remover(storage, hooks, relations);
    }

    public Storage storage() {
        return storage;
    }

    public Recipes recipes() {
        return recipes;
    }

    public RelationIndex relations() {
        return relations;
    }

    /** Returns the queue that is applied as soon as the change at hand is complete. */
    public CommandBuffer followOns() {
        return followOns;
    }

    public long droppedCommands() {
        return droppedCommands;
    }

    public void addHook(Hooks.Moment moment, ComponentInfo component, Hooks.Hook hook) {
        hooks.add(moment, component, hook);
        storage.makeReactive(component);
        recipes.invalidate();
    }

    public long spawn(Object[] values, int from, int count) {
        guard.requireUnlocked("spawn");
        long entity = inserter.spawn(values, from, count);
        flush();
        return entity;
    }

    public long[] spawnAll(int count, Object[] values) {
        long[] entities = newBatch(count);
        Object[] flat =
                Recipes.flatten(values, 0, values.length, new ArrayList<>()).toArray();
        if (!inserter.spawnAll(flat, entities)) {
            Arrays.setAll(entities, unused -> spawn(flat, 0, flat.length));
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

    /** Removes a component, for a caller that had to be the owner to name it. */
    public boolean remove(long entity, ComponentInfo component) {
        boolean onlyStorage =
                !component.isReactive() && guard.allowsAnyChange() && component.javaClass() != transientMarker;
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

    public void countDropped() {
        droppedCommands++;
    }

    Inserter inserter() {
        return inserter;
    }

    boolean hasDeadTarget(Object[] values, int from, int count) {
        return inserter.hasDeadTarget(values, from, count);
    }

    /** Hands a value that never entered the world to its discard hook. */
    void discardUnused(Object component) {
        storage.components().of(component.getClass()).discard(component);
    }

    private void insertInSteps(long entity, Object[] values, int from, int count) {
        guard.requireOwner();
        inserter.insert(entity, locateLive(entity, "insert into"), values, from, count);
        flush();
    }

    private boolean removeInSteps(long entity, ComponentInfo component) {
        if (!storage.has(entity, component)) {
            return false;
        }
        guard.requireUnlocked("remove a component");
        if (Realm.TRANSIENT.holds(entity) && component.javaClass() == transientMarker) {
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
        if (!flushing && !guard.isLocked()) {
            flushing = true;
            try {
                followOns.apply(
                        this, MAX_FOLLOW_ONS + FOLLOW_ONS_PER_ENTITY * ((long) entityCount() + followOns.size()));
            } finally {
                flushing = false;
            }
        }
    }

    private int entityCount() {
        return storage.simulatedCount()
                + storage.directory(Realm.TRANSIENT).slots().size();
    }
}
