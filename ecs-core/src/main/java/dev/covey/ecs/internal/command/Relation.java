package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * One relationship, seen from both ends. A source names its target in a component, and the target's list of sources is
 * kept here. Transient sources have lists of their own, so they never alter simulated state.
 */
public final class Relation {
    private static final Realm[] REALMS = Realm.values();

    private final Storage storage;
    private final ComponentInfo component;
    private final int targetArray;
    private final SiblingLists simulated = new SiblingLists();
    // By the realm of the sources, then by that of the target.
    private final SiblingLists[][] lists = new SiblingLists[REALMS.length][REALMS.length];

    Relation(Storage storage, ComponentInfo component) {
        this.storage = storage;
        this.component = component;
        targetArray = targetArray(component.type());
        for (SiblingLists[] byTarget : lists) {
            Arrays.setAll(byTarget, unused -> new SiblingLists());
        }
        lists[Realm.SIMULATED.ordinal()][Realm.SIMULATED.ordinal()] = simulated;
    }

    /** Returns which of a relationship's arrays holds the targets. */
    public static int targetArray(DataType<?> type) {
        return type.columns().stream()
                .map(field -> field.type().kind())
                .toList()
                .indexOf(Kind.ENTITY);
    }

    public ComponentInfo component() {
        return component;
    }

    public SiblingLists simulatedLists() {
        return simulated;
    }

    public boolean despawnsWithTarget() {
        return component.type().is(Trait.DESPAWN_WITH_TARGET);
    }

    /** Returns an entity's target, or none. */
    public long target(long source) {
        long location = storage.locate(source);
        ColumnData column =
                location == Location.NOWHERE ? null : storage.tableAt(location).column(component);
        return column == null ? Keys.NONE : ((long[]) column.arrays()[targetArray])[Location.row(location)];
    }

    /** Passes a target's sources in order, simulated ones first. */
    public void forEachSource(long target, boolean transientToo, LongConsumer action) {
        if (!storage.isAlive(target)) {
            return;
        }
        forEachSource(target, Realm.SIMULATED, action);
        forEachSource(target, Realm.LOCAL, action);
        if (transientToo) {
            forEachSource(target, Realm.TRANSIENT, action);
        }
    }

    /** Moves a source to a place among its siblings, or to the end if there are fewer. */
    public void reorder(long source, int index) {
        long target = target(source);
        SiblingLists lists = lists(Realm.of(source), target);
        int targetSlot = Realm.slot(target);
        lists.unlink(targetSlot, Realm.slot(source));
        int before = lists.first(targetSlot);
        for (int i = 0; i < index && before != SiblingLists.END; i++) {
            before = lists.next(targetSlot, before);
        }
        lists.link(targetSlot, Realm.slot(source), before);
    }

    /** Returns the target in a value that has been put in a staging column. */
    long stagedTarget(ColumnData staging) {
        return ((long[]) staging.arrays()[targetArray])[0];
    }

    /** Returns a live target's first source in a realm, or none. */
    long firstSource(long target, Realm realm) {
        int slot = lists(realm, target).first(Realm.slot(target));
        return slot == SiblingLists.END ? Keys.NONE : storage.directory(realm).entityAt(slot);
    }

    /** Returns a live target's first source of all, or none. */
    long anySource(long target) {
        long source = Keys.NONE;
        for (int i = 0; i < REALMS.length && source == Keys.NONE; i++) {
            source = firstSource(target, REALMS[i]);
        }
        return source;
    }

    /** Throws unless a source, or none for one about to be spawned, may have this target. */
    void requireLinkable(long source, long target) {
        if (!storage.isAlive(target)) {
            throw new DeadEntityException("Cannot point " + component + " at entity " + Keys.text(target)
                    + ": it is dead. Check isAlive first.");
        }
        boolean loops = source == target;
        // Only a source with sources of its own can be above the target, which keeps building a deep tree linear.
        if (source != Keys.NONE && despawnsWithTarget() && anySource(source) != Keys.NONE) {
            for (long above = target; above != Keys.NONE && !loops; above = target(above)) {
                loops = above == source;
            }
        }
        if (loops) {
            throw new InvalidDataException("Cannot point " + component + " from entity " + Keys.text(source) + " at "
                    + Keys.text(target) + ": that would make a loop. Remove the link that leads back first.");
        }
    }

    void link(long source) {
        long target = target(source);
        if (!lists(Realm.of(source), target).isLinked(Realm.slot(source))) {
            lists(Realm.of(source), target).link(Realm.slot(target), Realm.slot(source), SiblingLists.END);
        }
    }

    void unlink(long source) {
        long target = target(source);
        if (target != Keys.NONE) {
            lists(Realm.of(source), target).unlink(Realm.slot(target), Realm.slot(source));
        }
    }

    private void forEachSource(long target, Realm realm, LongConsumer action) {
        SiblingLists lists = lists(realm, target);
        int targetSlot = Realm.slot(target);
        for (int slot = lists.first(targetSlot); slot != SiblingLists.END; slot = lists.next(targetSlot, slot)) {
            action.accept(storage.directory(realm).entityAt(slot));
        }
    }

    private SiblingLists lists(Realm sources, long target) {
        return lists[sources.ordinal()][Realm.of(target).ordinal()];
    }
}
