package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.archive.SecretAuthenticator;
import dev.covey.cluster.internal.setup.Secret;
import io.aeron.Aeron;
import io.aeron.CommonContext;
import io.aeron.Publication;
import io.aeron.cluster.client.AeronCluster;
import io.aeron.cluster.client.ClusterException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.agrona.CloseHelper;
import org.agrona.ErrorHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The leader's way into the log: a client of its own consensus module, through shared memory. It never waits. Messages enter in
 * order, up to the point where the session is lost.
 */
final class LogSession implements AutoCloseable {
    private final AeronCluster.AsyncConnect connecting;
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final UnsafeBuffer buffer = new UnsafeBuffer();
    private final CommitClock clock;
    private @Nullable AeronCluster client;

    LogSession(Aeron aeron, Secret secret, ErrorHandler errors, CommitClock clock) {
        this.clock = clock;
        connecting = AeronCluster.asyncConnect(new AeronCluster.Context()
                .aeron(aeron)
                .ingressChannel(CommonContext.IPC_CHANNEL)
                .egressChannel(CommonContext.IPC_CHANNEL)
                .egressListener((session, time, bytes, offset, length, header) -> {})
                .credentialsSupplier(SecretAuthenticator.credentials(secret))
                .errorHandler(errors));
    }

    /** Returns whether the session is open, or throws an {@code AeronException} if it is lost. */
    boolean poll() {
        if (client == null) {
            client = connecting.poll();
            return client != null;
        }
        client.pollEgress();
        if (client.isClosed()) {
            throw new ClusterException("the leader's session has closed");
        }
        return true;
    }

    void add(byte[] message) {
        waiting.add(message);
        clock.onProposed();
    }

    /** Takes note of a message that the log has committed for any session. */
    void onApplied(long session) {
        if (client != null && client.clusterSessionId() == session) {
            clock.onApplied();
        }
    }

    /** Offers what is waiting, as far as the log has room, and returns how many messages it took. */
    int flush() {
        int taken = 0;
        while (client != null && !waiting.isEmpty()) {
            buffer.wrap(waiting.element());
            long result = client.offer(buffer, 0, buffer.capacity());
            if (result == Publication.BACK_PRESSURED || result == Publication.ADMIN_ACTION) {
                break;
            }
            if (result < 0) {
                throw new ClusterException("the log refused a message: " + Publication.errorString(result));
            }
            waiting.remove();
            taken++;
        }
        return taken;
    }

    @Override
    public void close() {
        clock.onSessionEnd();
        CloseHelper.quietCloseAll(client, connecting);
    }
}
