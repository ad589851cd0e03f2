package dev.covey.ecs.internal.relation;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One relationship, seen from both ends. A source names its target in a component, and the target's list of sources is
 * kept here. Transient sources have lists of their own, so they never alter simulated state.
 */
public final class Relation {
    private static final Realm[] REALMS = Realm.values();

    // How far up a loop is looked for link by link.
    private static final int SHALLOW = 64;

    private final Storage storage;
    private final ComponentInfo component;
    private final int targetArray;
    // By the realm of the sources, then by that of the target.
    private final SourceIndex[][] indices = new SourceIndex[REALMS.length][REALMS.length];
    private final SiblingLists simulated;

    // Only once a source has been attached deep down, and right only while the lists have had this many overwrites.
    private @Nullable Ancestry ancestry;
    private int ancestryOverwrites;
    private @Nullable LongConsumer orderListener;
    private final @Nullable PairIndex pairs;

    public Relation(Storage storage, ComponentInfo component) {
        this.storage = storage;
        this.component = component;
        targetArray = component.type().entityColumn();
        for (Realm sources : REALMS) {
            Arrays.setAll(indices[sources.ordinal()], unused -> new SourceIndex(storage.directory(sources)));
        }
        simulated = indices[Realm.SIMULATED.ordinal()][Realm.SIMULATED.ordinal()].lists();
        pairs = component.isLink() ? new PairIndex(storage, this) : null;
        if (pairs != null) {
            component.pairsByEnd(pairs);
        }
    }

    /** Returns the index of its pairs, if it is a link type. Its sources are then those pairs. */
    public @Nullable PairIndex pairs() {
        return pairs;
    }

    public ComponentInfo component() {
        return component;
    }

    public SiblingLists simulatedLists() {
        return simulated;
    }

    /** Returns numbers that stay the same while the links of all but transient sources, and their order, do. */
    public List<Long> orderVersions() {
        return Stream.of(indices)
                .limit(realmCount(false))
                .flatMap(Stream::of)
                .map(index -> index.lists().version().get())
                .toList();
    }

    public boolean despawnsWithTarget() {
        return component.type().is(Trait.DESPAWN_WITH_TARGET);
    }

    /** Returns an entity's target, or none. */
    public long target(long source) {
        return storage.reference(source, component, targetArray);
    }

    /** Passes a target's sources in order, simulated ones first. */
    public void forEachSource(long target, boolean transientToo, LongConsumer action) {
        if (!storage.isAlive(target)) {
            return;
        }
        for (int realm = 0; realm < realmCount(transientToo); realm++) {
            index(REALMS[realm], target).forEach(Realm.slot(target), action);
        }
    }

    /** Returns what {@link #forEachSource} passes, in a time that does not grow with their number. */
    public SourceSnapshot sources(long target, boolean transientToo) {
        int count = 0;
        for (int realm = 0; storage.isAlive(target) && realm < realmCount(transientToo); realm++) {
            count += index(REALMS[realm], target).countIfShort(Realm.slot(target));
        }
        if (count <= SourceIndex.SHORT) {
            LongArrayList keys = new LongArrayList(count, LongArrayList.DEFAULT_NULL_VALUE);
            forEachSource(target, transientToo, keys::addLong);
            return new SourceSnapshot(keys.toLongArray());
        }
        List<SourceTree.Node> trees = new ArrayList<>();
        for (int realm = 0; realm < realmCount(transientToo); realm++) {
            SourceTree.Node tree = index(REALMS[realm], target).snapshot(Realm.slot(target));
            if (tree != null) {
                trees.add(tree);
            }
        }
        return new SourceSnapshot(trees);
    }

    /** Returns a source's index among the siblings of its own realm. */
    public int indexOf(long source) {
        long target = target(source);
        return index(Realm.of(source), target).indexOf(Realm.slot(target), Realm.slot(source));
    }

    /** Moves a source to a place among its siblings, or to the end if there are fewer. */
    public void reorder(long source, int place) {
        long target = target(source);
        SourceIndex index = index(Realm.of(source), target);
        index.unlink(Realm.slot(target), Realm.slot(source));
        index.link(Realm.slot(target), Realm.slot(source), place);
        notePlaced(source);
    }

    /** Adds a listener for each simulated source that gets a new place among its siblings. */
    public void watchOrder(LongConsumer listener) {
        orderListener = orderListener == null ? listener : orderListener.andThen(listener);
    }

    /** Returns the target in a value that has been put in a staging column. */
    public long stagedTarget(ColumnData staging) {
        return ((long[]) staging.arrays()[targetArray])[0];
    }

    /** Returns a live target's first source in a realm, or none. */
    public long firstSource(long target, Realm realm) {
        return index(realm, target).first(Realm.slot(target));
    }

    /** Returns a live target's first source of all, or none. */
    public long anySource(long target) {
        long source = Keys.NONE;
        for (int i = 0; i < REALMS.length && source == Keys.NONE; i++) {
            source = firstSource(target, REALMS[i]);
        }
        return source;
    }

    /** Throws unless a source, or none for one about to be spawned, may have this target. */
    public void requireLinkable(long source, long target) {
        if (pairs != null) {
            pairs.requireInsertable(source, target);
        }
        if (!storage.isEntity(target)) {
            throw new DeadEntityException("Cannot point " + component + " at entity " + Keys.text(target)
                    + ": it is dead. Check isAlive first.");
        }
        if (source == target || (source != Keys.NONE && despawnsWithTarget() && isAbove(source, target))) {
            throw new InvalidDataException("Cannot point " + component + " from entity " + Keys.text(source) + " at "
                    + Keys.text(target) + ": that would make a loop. Remove the link that leads back first.");
        }
    }

    /** Puts a source last among its target's, unless it is there already. */
    public void link(long source) {
        long target = target(source);
        SourceIndex index = index(Realm.of(source), target);
        if (!index.lists().isLinked(Realm.slot(source))) {
            index.link(Realm.slot(target), Realm.slot(source), Integer.MAX_VALUE);
            notePlaced(source);
            storage.epoch().noteLinkChange();
            if (pairs != null) {
                pairs.add(source);
            }
            Ancestry known = validAncestry();
            if (known != null) {
                known.linked(source, target);
            }
        }
    }

    public void unlink(long source) {
        long target = target(source);
        if (target != Keys.NONE && index(Realm.of(source), target).lists().isLinked(Realm.slot(source))) {
            index(Realm.of(source), target).unlink(Realm.slot(target), Realm.slot(source));
            if (pairs != null) {
                pairs.remove(source);
            }
            Ancestry known = validAncestry();
            if (known != null) {
                known.unlinked(source);
            }
        }
    }

    public void compact() {
        if (pairs != null) {
            pairs.compact();
        }
        ancestry = null;
        Stream.of(indices).flatMap(Stream::of).forEach(SourceIndex::compact);
    }

    private void notePlaced(long source) {
        if (orderListener != null && Realm.SIMULATED.holds(source)) {
            orderListener.accept(source);
        }
    }

    private boolean isAbove(long source, long target) {
        if (anySource(source) == Keys.NONE || target(source) == target) {
            return false;
        }
        long above = target;
        for (int steps = 0; steps < SHALLOW; steps++) {
            above = target(above);
            if (above == source || above == Keys.NONE) {
                return above == source;
            }
        }
        Ancestry known = validAncestry();
        if (known == null) {
            known = new Ancestry(this::target);
            ancestry = known;
            ancestryOverwrites = simulated.overwrites();
        }
        return known.isAbove(source, target);
    }

    // A link joins two entities, so with more than four nodes for each, most are of entities that have died or left.
    private @Nullable Ancestry validAncestry() {
        if (ancestry != null && (ancestryOverwrites != simulated.overwrites() || ancestry.size() > 4L * linkCount())) {
            ancestry = null;
        }
        return ancestry;
    }

    private int linkCount() {
        int count = 0;
        for (SourceIndex[] byTarget : indices) {
            for (SourceIndex index : byTarget) {
                count += index.lists().size();
            }
        }
        return count;
    }

    private SourceIndex index(Realm sources, long target) {
        return indices[sources.ordinal()][Realm.of(target).ordinal()];
    }

    // The transient realm is the last.
    private static int realmCount(boolean transientToo) {
        return transientToo ? REALMS.length : Realm.TRANSIENT.ordinal();
    }
}
