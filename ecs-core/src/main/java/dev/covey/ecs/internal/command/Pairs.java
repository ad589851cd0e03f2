package dev.covey.ecs.internal.command;

import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.type.TypeHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Adds, changes and removes pairs, by spawning, writing and despawning the hidden entities that stand for them. */
public final class Pairs {
    private final Mutator mutator;
    private final Storage storage;
    private final AccessGuard guard;
    private final Inserter inserter;
    private final Remover remover;

    Pairs(Mutator mutator, Remover remover) {
        this.mutator = mutator;
        this.remover = remover;
        storage = mutator.storage();
        guard = storage.guard();
        inserter = mutator.inserter();
    }

    /** Does what {@code World.link} says. */
    public void link(long source, Object value) {
        guard.requireUnlocked("link");
        put(source, value);
        mutator.flush();
    }

    /** Does what {@code World.unlink} says. */
    public boolean unlink(long source, ComponentInfo type, long target) {
        PairIndex index = mutator.relations().pairsOf(type);
        long pair = index.find(source, target);
        if (pair == Keys.NONE) {
            return false;
        }
        guard.requireUnlocked("unlink");
        if (isServers(index, index.source(pair))) {
            return false;
        }
        if (!Realm.TRANSIENT.holds(pair)) {
            guard.requireWritable(type);
        }
        remover.despawn(pair, storage.locate(pair));
        mutator.flush();
        return true;
    }

    /** Returns the values of the pairs that lead from an entity: by their type's name, and then by target. */
    public List<Object> valuesFrom(long source) {
        List<Object> values = new ArrayList<>();
        for (PairIndex index : mutator.relations().pairs()) {
            for (long pair : index.pairsAt(source, true, true)) {
                values.add(index.valueFrom(source, pair));
            }
        }
        return values;
    }

    /** Gives a clone the pairs that its original had. */
    public void copyTo(long clone, List<Object> values) {
        for (Object value : values) {
            putCopy(clone, value);
        }
        mutator.flush();
    }

    /** Returns whether a source and the target in a value are both alive. */
    public boolean areAlive(long source, Object value) {
        return storage.isEntity(source) && storage.isEntity(stagedTarget(indexOf(value), value));
    }

    /** Returns the pairs that a new one would replace. */
    public long[] rivals(long source, Object value) {
        PairIndex index = indexOf(value);
        return index.rivals(source, stagedTarget(index, value));
    }

    /** Throws unless {@link #link} would accept a pair, and returns its target. */
    public long requireLinkable(long source, Object value) {
        return check(indexOf(value), source, value);
    }

    /** Turns a link type that an entity of an older save holds as a component into a pair. */
    public void convert(long entity, ComponentInfo type) {
        if (storage.has(entity, type)) {
            Object value = storage.get(entity, type);
            remover.remove(entity, type, false);
            if (indexOf(value).isOneToOne() && rivals(entity, value).length > 0) {
                throw new InvalidDataException(
                        type + " is one-to-one now, but the target of entity " + Keys.text(entity)
                                + " is taken. Rename the saved type to a relationship, and link after the load.");
            }
            link(entity, value);
        }
    }

    /** Returns the pairs that have an entity at either end. */
    public long[] at(long end) {
        LongStream.Builder pairs = LongStream.builder();
        for (PairIndex index : mutator.relations().pairs()) {
            LongStream.of(index.pairsAt(end, true, true)).forEach(pairs);
            if (!index.isSymmetric()) {
                LongStream.of(index.pairsAt(end, false, true)).forEach(pairs);
            }
        }
        return pairs.build().toArray();
    }

    /** Lets a server's pair take the place of the one that a replica had predicted. */
    void handOver(long old, long heir) {
        Object[] values = storage.componentsOf(old).stream()
                .map(component -> storage.get(old, component))
                .toArray();
        mutator.despawn(old);
        for (Object value : values) {
            if (value instanceof LinkSource && storage.isAlive(heir)) {
                mutator.insert(heir, value);
            }
        }
        for (Object value : values) {
            if (!(value instanceof LinkSource)) {
                restore(heir, value);
            }
        }
    }

    /** Moves the pairs at an entity to another, keeping their ids. */
    void moveEnds(long old, long heir) {
        for (long pair : at(old)) {
            ComponentInfo link = Stream.of(storage.tableAt(storage.locate(pair)).components())
                    .filter(ComponentInfo::isLink)
                    .findFirst()
                    .orElseThrow();
            PairIndex index = mutator.relations().pairsOf(link);
            long source = index.source(pair);
            Object value = storage.get(pair, link);
            remover.remove(pair, link, true);
            if (source == old) {
                Object[] moved = {new LinkSource(Entity.fromBits(heir))};
                inserter.insert(pair, storage.locate(pair), moved, 0, 1, Inserter.ORIGINALS);
            }
            complete(pair, source == old ? value : index.withTarget(value, heir));
        }
        mutator.flush();
    }

    /** Gives a replica's pair its value again. One of its own that cannot be, as an end has gone or another is in its way, goes. */
    public void restore(long pair, Object value) {
        if (storage.isAlive(pair)) {
            complete(pair, value);
            mutator.flush();
        }
    }

    private void complete(long pair, Object value) {
        long source = indexOf(value).source(pair);
        if (areAlive(source, value) && LongStream.of(rivals(source, value)).allMatch(rival -> rival == pair)) {
            inserter.insert(pair, storage.locate(pair), new Object[] {value}, 0, 1, Inserter.ORIGINALS);
        } else if (!Realm.SIMULATED.holds(pair)) {
            remover.despawn(pair, storage.locate(pair));
        }
    }

    /** Does {@link #put} for a copy of an entity, unless an end has died or a one-to-one partner would be taken from another. */
    void putCopy(long source, Object value) {
        if (areAlive(source, value) && (!indexOf(value).isOneToOne() || rivals(source, value).length == 0)) {
            put(source, value);
        }
    }

    /** Adds or changes a pair, and leaves what that sets off waiting. */
    void put(long source, Object value) {
        PairIndex index = indexOf(value);
        long target = check(index, source, value);
        if (!Realm.TRANSIENT.holds(source)) {
            guard.requireWritable(index.component());
        }
        long pair = index.find(source, target);
        if (pair == Keys.NONE) {
            add(index, source, target, value);
        } else if (!isServers(index, index.source(pair))) {
            Object[] stored = {index.source(pair) == source ? value : index.withTarget(value, source)};
            inserter.insert(pair, storage.locate(pair), stored, 0, 1, Inserter.ORIGINALS);
        }
    }

    private void add(PairIndex index, long source, long target, Object value) {
        long[] rivals = index.isOneToOne() ? index.rivals(source, target) : new long[0];
        boolean allowed = !isServers(index, source);
        for (long rival : rivals) {
            allowed &= !isServers(index, index.source(rival));
        }
        if (!allowed) {
            return;
        }
        LinkSource from = new LinkSource(Entity.fromBits(source));
        Object[] values = Realm.TRANSIENT.holds(source)
                ? new Object[] {from, value, new TransientEntity()}
                : new Object[] {from, value};
        for (long rival : rivals) {
            remover.despawn(rival, storage.locate(rival));
        }
        InsertPlan plan = mutator.recipes().of(values, 0, values.length);
        Table table = plan.spawnTable();
        table.reserve(1);
        long pair = storage.spawn(table);
        inserter.fillCopy(pair, plan, values, Inserter.ORIGINALS);
        inserter.linkAll(pair, plan);
        inserter.announceSpawn(pair, plan);
    }

    private long check(PairIndex index, long source, Object value) {
        storage.requireEntity(source, "link from");
        long target = stagedTarget(index, value);
        storage.requireEntity(target, "link to");
        if (source == target) {
            throw new InvalidDataException("Cannot link entity " + Keys.text(source) + " to itself by "
                    + index.component() + ". Keep what an entity has by itself in a component.");
        }
        boolean bindsTarget = index.isSymmetric() || index.isOneToOne();
        if (Realm.TRANSIENT.holds(source) != Realm.TRANSIENT.holds(target)
                && (bindsTarget || Realm.TRANSIENT.holds(target))) {
            throw new InvalidDataException("Cannot link " + Keys.text(source) + " to " + Keys.text(target) + " by "
                    + index.component() + ": one is transient, and the pair would be part of the simulated one."
                    + " Link from the transient entity, by a type that is neither symmetric nor one-to-one.");
        }
        return target;
    }

    private PairIndex indexOf(Object value) {
        return mutator.relations().pairsOf(storage.components().of(TypeHandles.classOf(value, "link")));
    }

    // Storing the value also checks its fields.
    private static long stagedTarget(PairIndex index, Object value) {
        ColumnData staging = index.component().staging(false);
        staging.column().set(0, value);
        staging.clearRows(0, 1);
        return index.relation().stagedTarget(staging);
    }

    /** Returns whether this is a replica that has to leave a source's pairs to its server. */
    private boolean isServers(PairIndex index, long source) {
        Authority authority = storage.authority();
        return authority != null
                && authority.dictates(index.component())
                && authority.reserves(storage.tableAt(storage.locate(source)));
    }
}
