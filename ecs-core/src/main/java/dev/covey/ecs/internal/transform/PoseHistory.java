package dev.covey.ecs.internal.transform;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.QuerySpec;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;

/**
 * The local transforms that the latest tick started from. It belongs to presentation, and only reads the world.
 *
 * <p>A node is <i>travelling</i> if that tick changed its local transform. One that is new, has another parent, has jumped or was
 * changed after that tick is not: there is no way between the two values.
 */
final class PoseHistory<L> {
    private final Nodes<L, ?, ?> nodes;
    private final QueryState all;
    private final MovedNodes moved;
    private final MovedNodes jumped;
    private final List<Poses> byRealm;
    private final LongArrayList travellers = new LongArrayList();

    PoseHistory(Nodes<L, ?, ?> nodes, Class<?> jumpMarker) {
        this.nodes = nodes;
        all = nodes.query(QuerySpec.ANY, "", Phase.REBUILDING);
        moved = new MovedNodes(nodes, "pose history", Phase.REBUILDING);
        jumped = new MovedNodes(nodes, "pose history", Phase.REBUILDING, List.of(jumpMarker));
        byRealm = Stream.of(Realm.values()).map(realm -> new Poses()).toList();
    }

    void endTick() {
        stopAll();
        look(true);
    }

    void beginFrame() {
        look(false);
    }

    /** Forgets the way that the nodes have come, and their ids, which another future may give to others. */
    void startOver() {
        stopAll();
        byRealm.forEach(poses -> Arrays.fill(poses.entities, Keys.NONE));
        MovedNodes.forEachMatch(all, entity -> note(entity, false));
    }

    /** Passes those that have travelled in the latest tick. Some may have died or stopped since. */
    void forEachTraveller(LongConsumer action) {
        travellers.forEachLong(action);
    }

    /** Returns a node's local transform at a fraction of the latest tick. */
    L at(long entity, L current, float fraction) {
        Poses poses = posesOf(entity);
        int slot = Realm.slot(entity);
        return poses.travelling.get(slot) ? nodes.space.blend(poses.before().get(slot), current, fraction) : current;
    }

    private void look(boolean inTick) {
        moved.forEach(entity -> note(entity, inTick));
        moved.markSeen();
        jumped.forEach(entity -> posesOf(entity).travelling.clear(Realm.slot(entity)));
        jumped.markSeen();
    }

    private void note(long entity, boolean inTick) {
        long location = nodes.storage.locate(entity);
        Table table = nodes.storage.tableAt(location);
        if (!nodes.follows(table)) {
            return;
        }
        L now = nodes.localAt(table, Location.row(location));
        long parent = nodes.parentAt(table, Location.row(location));
        Poses poses = posesOf(entity);
        int slot = Realm.slot(entity);
        poses.reserve(slot);
        boolean known = poses.entities[slot] == entity && poses.parents[slot] == parent;
        if (known && Objects.equals(now, poses.latest().get(slot))) {
            return;
        }
        poses.travelling.set(slot, known && inTick);
        if (known && inTick) {
            poses.latest().copyRow(slot, poses.before(), slot);
            travellers.addLong(entity);
        }
        poses.latest().set(slot, now);
        poses.entities[slot] = entity;
        poses.parents[slot] = parent;
    }

    private void stopAll() {
        byRealm.forEach(poses -> poses.travelling.clear());
        travellers.clear();
    }

    private Poses posesOf(long entity) {
        return byRealm.get(Realm.of(entity).ordinal());
    }

    /** One realm's nodes, by slot. */
    private final class Poses {
        final BitSet travelling = new BitSet();
        long[] entities = {};
        long[] parents = {};
        private final ColumnData before = ColumnData.outsideWorld(nodes.local.handle());
        private final ColumnData latest = ColumnData.outsideWorld(nodes.local.handle());

        Column<L> before() {
            return Nodes.typed(before);
        }

        Column<L> latest() {
            return Nodes.typed(latest);
        }

        void reserve(int slot) {
            int old = entities.length;
            if (slot >= old) {
                int capacity = Growth.capacity(old, slot + 1);
                entities = Arrays.copyOf(entities, capacity);
                Arrays.fill(entities, old, capacity, Keys.NONE);
                parents = Arrays.copyOf(parents, capacity);
                before.resize(capacity);
                latest.resize(capacity);
            }
        }
    }
}
