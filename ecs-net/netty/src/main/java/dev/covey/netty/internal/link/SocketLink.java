package dev.covey.netty.internal.link;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.Link;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's side of a link. It only touches queues and flags; a {@link LinkDriver} does the rest on an event loop. */
final class SocketLink implements Link {
    static final String CLOSED_HERE = "The link was closed on this side.";

    private final FlowControl flow;
    private final String peer;
    private final Runnable onDrop;
    private final Consumer<String> closer;
    private final AtomicReference<@Nullable String> closeReason = new AtomicReference<>();
    private volatile boolean established;

    SocketLink(FlowControl flow, String peer, Runnable onDrop, Consumer<String> closer) {
        this.flow = flow;
        this.peer = peer;
        this.onDrop = onDrop;
        this.closer = closer;
    }

    @Override
    public boolean isOpen() {
        return established && !hasEnded();
    }

    @Override
    public Optional<String> closeReason() {
        return Optional.ofNullable(closeReason.get());
    }

    @Override
    public int writableBytes() {
        return isOpen() ? flow.writableBytes() : 0;
    }

    @Override
    public void send(byte[] datagram, int length) {
        Ranges.within("length", length, 1, Math.min(datagram.length, MAX_DATAGRAM_BYTES));
        if (isOpen() && !flow.send(datagram, length)) {
            onDrop.run();
        }
    }

    @Override
    public int receive(byte[] into) {
        return flow.receive(into);
    }

    @Override
    public String peer() {
        return peer;
    }

    @Override
    public void close() {
        if (!hasEnded()) {
            closer.accept(CLOSED_HERE);
        }
    }

    void establish() {
        established = true;
    }

    boolean wasEstablished() {
        return established;
    }

    boolean hasEnded() {
        return closeReason.get() != null;
    }

    /** Keeps only the first reason. */
    void end(String reason) {
        closeReason.compareAndSet(null, reason);
    }
}
