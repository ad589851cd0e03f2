package dev.covey.cluster.internal.service;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import io.aeron.ExclusivePublication;
import io.aeron.Image;
import io.aeron.Publication;
import io.aeron.cluster.client.ClusterException;
import io.aeron.logbuffer.FragmentHandler;
import org.agrona.concurrent.IdleStrategy;
import org.agrona.concurrent.UnsafeBuffer;

/** Carries a snapshot's bytes to the archive and back, one frame at a time. */
final class SnapshotStream {
    private static final int FRAMES_PER_POLL = 256;

    private SnapshotStream() {}

    static void write(byte[] snapshot, ExclusivePublication out, IdleStrategy idler) {
        UnsafeBuffer bytes = new UnsafeBuffer(snapshot);
        int from = 0;
        while (from < snapshot.length) {
            int length = Math.min(out.maxPayloadLength(), snapshot.length - from);
            long result = out.offer(bytes, from, length);
            if (result > 0) {
                from += length;
                idler.reset();
            } else if (result == Publication.BACK_PRESSURED || result == Publication.ADMIN_ACTION) {
                idler.idle();
            } else {
                throw new ClusterException("the archive refused a snapshot: " + Publication.errorString(result));
            }
        }
    }

    static ByteReader read(Image in, IdleStrategy idler) {
        ByteWriter snapshot = new ByteWriter();
        FragmentHandler append =
                (frame, offset, length, header) -> frame.getBytes(offset, snapshot.append(length), length);
        while (!in.isEndOfStream() && !in.isClosed()) {
            idler.idle(in.poll(append, FRAMES_PER_POLL));
        }
        return new ByteReader(snapshot.toByteArray());
    }
}
