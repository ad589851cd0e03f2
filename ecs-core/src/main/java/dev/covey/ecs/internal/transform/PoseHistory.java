package dev.covey.ecs.internal.transform;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.platform.Intrinsics;
import dev.covey.ecs.spi.QuerySpec;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;

/**
 * The local transforms that the latest tick started from. It belongs to presentation, and only reads the world.
 *
 * <p>A node is <i>travelling</i> if that tick changed its local transform. One that is new, has another parent, has jumped or was
 * changed after that tick is not: there is no way between the two values.
 */
final class PoseHistory {
    private final Nodes nodes;
    private final float[] scratch;
    private final int width;
    private final QueryState all;
    private final MovedNodes moved;
    private final MovedNodes jumped;
    private final List<Poses> byRealm;
    private final LongArrayList travellers = new LongArrayList();

    PoseHistory(Nodes nodes, Class<?> jumpMarker) {
        this.nodes = nodes;
        scratch = FloatRows.newArray(nodes.local);
        width = scratch.length;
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

    /** Replaces a node's present local transform by the one at a fraction of the latest tick. */
    void blend(long entity, float[] local, float fraction) {
        Poses poses = posesOf(entity);
        int slot = Realm.slot(entity);
        if (poses.travelling.get(slot)) {
            System.arraycopy(poses.before, slot * width, scratch, 0, width);
            nodes.space.blend(scratch, local, fraction);
        }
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
        float[] now = FloatRows.read(table.column(nodes.local), Location.row(location), scratch);
        long parent = nodes.parentAt(table, Location.row(location));
        Poses poses = posesOf(entity);
        int slot = Realm.slot(entity);
        poses.reserve(slot);
        boolean known = poses.entities[slot] == entity && poses.parents[slot] == parent;
        int at = slot * width;
        if (known && Intrinsics.mismatch(now, 0, width, poses.latest, at, at + width) < 0) {
            return;
        }
        poses.travelling.set(slot, known && inTick);
        if (known && inTick) {
            System.arraycopy(poses.latest, at, poses.before, at, width);
            travellers.addLong(entity);
        }
        System.arraycopy(now, 0, poses.latest, at, width);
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
        float[] before = {};
        float[] latest = {};

        void reserve(int slot) {
            int old = entities.length;
            if (slot >= old) {
                int capacity = Growth.capacity(old, slot + 1);
                entities = Arrays.copyOf(entities, capacity);
                Arrays.fill(entities, old, capacity, Keys.NONE);
                parents = Arrays.copyOf(parents, capacity);
                before = Arrays.copyOf(before, Math.multiplyExact(capacity, width));
                latest = Arrays.copyOf(latest, before.length);
            }
        }
    }
}
