package dev.covey.net.internal.server.encode;

import dev.covey.ecs.Entity;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.server.capture.ObjectFields;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;

/**
 * The records of one client that are too large for a datagram, and go through a reliable lane of their own. A handle
 * has at most one on its way, and is not due meanwhile. Delivery counts as its acknowledgement.
 */
final class BulkRecords {
    // Beyond this, further records wait, and are then sent as they are by that time.
    private static final int MAX_QUEUED_BYTES = 256 << 10;

    private final Connection connection;
    private final ClientView view;
    private final ObjectSends objectSends;
    private final ArrayDeque<Shipment> travelling = new ArrayDeque<>();

    BulkRecords(Connection connection, ClientView view, ObjectSends objectSends) {
        this.connection = connection;
        this.view = view;
        this.objectSends = objectSends;
    }

    boolean isEmpty() {
        return travelling.isEmpty();
    }

    /** Returns how many of the records on their way are of predicted entities. */
    int predictedCount() {
        return travelling.isEmpty()
                ? 0
                : (int) travelling.stream()
                        .filter(shipment -> view.isPredicted(shipment.handle()))
                        .count();
    }

    /** Queues a handle's record, unless the lane is full. */
    boolean offer(int handle, long revision, long[] bitsByType) {
        OutgoingLane lane = connection.outgoing(Connection.BULK);
        if (lane.queuedBytes() > MAX_QUEUED_BYTES) {
            return false;
        }
        ObjectFields objects = view.page(handle).objects(view.track(handle));
        long bytes = objects == null ? 0 : objects.sizeAfter(DeltaBaseline.NONE);
        if (bytes > Records.MAX_BYTES) {
            connection.refuse(
                    "Entity " + Entity.fromBits(view.captured(handle).key) + " is too large to replicate: bytes="
                            + bytes + " limit=" + Records.MAX_BYTES + ". Spread its data over several.");
            return false;
        }
        BitWriter out = new BitWriter(RecordWriter.MAX_BYTES);
        out.writeUnsigned(revision);
        out.writeUnsigned(handle);
        RecordObjects sent = new RecordObjects();
        sent.select(view, handle, objectSends.allowsEditInLane(handle));
        WholeRecord.write(view, handle, sent, null, revision, out, bitsByType);
        objectSends.note(handle, sent, revision);
        travelling.add(new Shipment(handle, revision, view.baseline.markSent(handle), lane.send(out.toByteArray())));
        view.inBulk(handle, true);
        return true;
    }

    void noteDeliveries() {
        while (!travelling.isEmpty()
                && connection
                        .outgoing(Connection.BULK)
                        .isDelivered(travelling.element().ticket())) {
            Shipment delivered = travelling.remove();
            view.baseline.acknowledge(delivered.handle(), delivered.receipt(), delivered.revision());
            view.inBulk(delivered.handle(), false);
        }
    }

    private record Shipment(int handle, long revision, long receipt, long ticket) {}
}
