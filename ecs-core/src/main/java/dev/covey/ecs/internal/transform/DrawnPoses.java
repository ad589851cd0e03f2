package dev.covey.ecs.internal.transform;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.query.TableMatch;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.QuerySpec;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import org.agrona.collections.LongArrayList;

/**
 * Gives each node its drawn transform, and a transient node its global one too. It blends the local transforms and then combines them,
 * so a child swings round its parent in an arc, and stays attached to it.
 */
final class DrawnPoses {
    final PoseHistory history;

    private final Nodes nodes;
    private final Storage storage;
    private final ComponentInfo drawn;
    private final QueryState all;
    private final MovedNodes moved;
    private final SubtreeOrder order;
    private final float[] parent;
    private final float[] local;
    private final float[] pose;

    // Those that the last frame drew on their way. They have to arrive, although nothing changes any more.
    private final LongArrayList underWay = new LongArrayList();

    DrawnPoses(Nodes nodes, Class<?> drawnType, PoseHistory history) {
        this.nodes = nodes;
        this.history = history;
        storage = nodes.storage;
        drawn = storage.components().of(drawnType);
        parent = FloatRows.newArray(drawn);
        local = FloatRows.newArray(nodes.local);
        pose = FloatRows.newArray(drawn);
        all = nodes.query(QuerySpec.ANY, "", Phase.PRESENTATION);
        moved = new MovedNodes(nodes, "drawn poses", Phase.PRESENTATION);
        order = new SubtreeOrder(nodes, true);
    }

    void update(float overstep, BiFunction<Entity, Object, Object> remote) {
        history.beginFrame();
        underWay.forEachLong(this::addIfAlive);
        underWay.clear();
        history.forEachTraveller(underWay::addLong);
        underWay.forEachLong(this::addIfAlive);
        moved.forEach(order::add);
        addRemoteNodes();
        LongConsumer draw = entity -> draw(entity, overstep, remote);
        order.drain(draw);
        // A removal, or a restore to before an entity was a node, leaves no change to see.
        if (drawnCount() != all.count()) {
            removeStrays();
            MovedNodes.forEachMatch(all, order::add);
            order.drain(draw);
        }
        moved.markSeen();
    }

    private void addIfAlive(long entity) {
        if (storage.isAlive(entity)) {
            order.add(entity);
        }
    }

    // These are drawn at another time than the latest tick's, so they move in frames in which nothing changes.
    private void addRemoteNodes() {
        if (storage.authority() != null) {
            for (TableMatch match : all.matches()) {
                if (isRemote(match.table()) || nodes.isPlacedByServer(match.table())) {
                    Arrays.stream(match.entities(), 0, match.table().size()).forEach(order::add);
                }
            }
        }
    }

    private boolean isRemote(Table table) {
        Authority authority = storage.authority();
        return authority != null
                && authority.dictates(nodes.local)
                && (table.realm() == Realm.SIMULATED
                        || (table.realm() == Realm.LOCAL && table.column(authority.predicted()) != null));
    }

    private void draw(long entity, float overstep, BiFunction<Entity, Object, Object> remote) {
        long location = storage.locate(entity);
        ColumnData globals = nodes.globalsAt(location);
        if (globals == null) {
            return;
        }
        Table table = storage.tableAt(location);
        int row = Location.row(location);
        if (nodes.isPlacedByServer(table)) {
            readRemote(remote, entity, nodes.global, pose);
        } else if (!nodes.follows(table)) {
            FloatRows.read(globals, row, pose);
        } else {
            if (isRemote(table)) {
                readRemote(remote, entity, nodes.local, local);
            } else {
                history.blend(entity, FloatRows.read(table.column(nodes.local), row, local), overstep);
            }
            nodes.space.place(poseOf(nodes.parentAt(table, row)), local, pose);
            if (table.realm() == Realm.TRANSIENT) {
                FloatRows.write(globals, row, pose);
            }
        }
        storePose(entity);
    }

    private void readRemote(BiFunction<Entity, Object, Object> remote, long entity, ComponentInfo type, float[] value) {
        FloatRows.fromRecord(type, remote.apply(Entity.fromBits(entity), storage.get(entity, type)), value);
    }

    private float[] poseOf(long entity) {
        if (nodes.globalsAt(storage.locate(entity)) == null) {
            return nodes.origin;
        }
        SparseSet set = drawn.sparseSet(Realm.of(entity));
        int row = set.rowOf(entity);
        return row < 0 ? nodes.origin : FloatRows.read(set.data(), row, parent);
    }

    private void storePose(long entity) {
        SparseSet set = drawn.sparseSet(Realm.of(entity));
        int row = set.rowOf(entity);
        if (row < 0) {
            nodes.mutator.insert(entity, FloatRows.toRecord(drawn, pose));
        } else {
            FloatRows.write(set.data(), row, pose);
        }
    }

    private int drawnCount() {
        int count = 0;
        for (Realm realm : Realm.values()) {
            count += drawn.sparseSet(realm).dense().size();
        }
        return count;
    }

    private void removeStrays() {
        for (Realm realm : Realm.values()) {
            Table holders = drawn.sparseSet(realm).dense();
            for (long entity : Arrays.copyOf(holders.entities(), holders.size())) {
                if (!storage.has(entity, nodes.global)) {
                    nodes.mutator.remove(entity, drawn);
                }
            }
        }
    }
}
