package dev.covey.netty.internal.link;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.Link;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The link that a client's game holds while the server's addresses are tried. It is settled once: it becomes the first attempt
 * that opens, or it fails.
 */
final class ClientLink implements Link {
    private final String peer;
    private final Runnable onCancel;
    private volatile @Nullable SocketLink opened;
    private volatile @Nullable String failure;

    ClientLink(String peer, Runnable onCancel) {
        this.peer = peer;
        this.onCancel = onCancel;
    }

    @Override
    public boolean isOpen() {
        SocketLink link = opened;
        return link != null && link.isOpen();
    }

    @Override
    public Optional<String> closeReason() {
        SocketLink link = opened;
        return link == null ? Optional.ofNullable(failure) : link.closeReason();
    }

    @Override
    public int writableBytes() {
        SocketLink link = opened;
        return link == null ? 0 : link.writableBytes();
    }

    @Override
    public void send(byte[] datagram, int length) {
        SocketLink link = opened;
        if (link == null) {
            Ranges.within("length", length, 1, Math.min(datagram.length, MAX_DATAGRAM_BYTES));
        } else {
            link.send(datagram, length);
        }
    }

    @Override
    public int receive(byte[] into) {
        SocketLink link = opened;
        return link == null ? -1 : link.receive(into);
    }

    @Override
    public String peer() {
        return peer;
    }

    @Override
    public void close() {
        if (fail(SocketLink.CLOSED_HERE)) {
            onCancel.run();
        }
        SocketLink link = opened;
        if (link != null) {
            link.close();
        }
    }

    boolean isSettled() {
        return opened != null || failure != null;
    }

    /** Returns false if it is too late. */
    synchronized boolean become(SocketLink link) {
        if (isSettled()) {
            return false;
        }
        opened = link;
        return true;
    }

    /** Returns false if it is too late. */
    synchronized boolean fail(String reason) {
        if (isSettled()) {
            return false;
        }
        failure = reason;
        return true;
    }
}
