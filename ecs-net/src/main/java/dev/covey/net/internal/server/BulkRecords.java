package dev.covey.net.internal.server;

import dev.covey.ecs.Entity;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;

/** The records of one client that are too large for a datagram, and go through a reliable lane of their own. */
final class BulkRecords {
    // Beyond this, further records wait, and are then sent as they are by that time.
    private static final int MAX_QUEUED_BYTES = 256 << 10;

    private final Session session;
    private final ArrayDeque<Shipment> travelling = new ArrayDeque<>();

    BulkRecords(Session session) {
        this.session = session;
    }

    boolean isEmpty() {
        return travelling.isEmpty();
    }

    /** Returns how many of the records on their way are of predicted entities. */
    int predictedCount() {
        return travelling.isEmpty()
                ? 0
                : (int) travelling.stream()
                        .filter(shipment -> session.view.isPredicted(shipment.handle()))
                        .count();
    }

    /** Queues a handle's record, unless the lane is full. */
    boolean offer(int handle, long frame, long[] bitsByType) {
        OutgoingLane lane = session.connection.outgoing(Connection.BULK);
        if (lane.queuedBytes() > MAX_QUEUED_BYTES) {
            return false;
        }
        Blobs blobs = session.view.page(handle).blobs(session.view.track(handle));
        long bytes = blobs == null ? 0 : blobs.sizeAfter(DeltaBaseline.NONE);
        if (bytes > Records.MAX_BYTES) {
            session.connection.refuse(
                    "Entity " + Entity.fromBits(session.view.source(handle).key) + " is too large to replicate: bytes="
                            + bytes + " limit=" + Records.MAX_BYTES + ". Spread its data over several.");
            return false;
        }
        BitWriter out = new BitWriter(RecordWriter.MAX_BYTES);
        out.writeUnsigned(frame);
        out.writeUnsigned(handle);
        WholeRecord.write(session.view, handle, null, frame, out, bitsByType);
        travelling.add(
                new Shipment(handle, frame, session.view.baseline.markSent(handle), lane.send(out.toByteArray())));
        session.view.inBulk(handle, true);
        return true;
    }

    void noteDeliveries() {
        while (!travelling.isEmpty()
                && session.connection
                        .outgoing(Connection.BULK)
                        .isDelivered(travelling.element().ticket())) {
            Shipment delivered = travelling.remove();
            session.view.baseline.acknowledge(delivered.handle(), delivered.receipt(), delivered.frame());
            session.view.inBulk(delivered.handle(), false);
        }
    }

    private record Shipment(int handle, long frame, long receipt, long ticket) {}
}
