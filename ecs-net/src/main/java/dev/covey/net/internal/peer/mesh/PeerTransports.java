package dev.covey.net.internal.peer.mesh;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import dev.covey.net.transport.Transport;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The transports by which a peer reaches the others, and they reach it. A spectator does not listen. */
public final class PeerTransports {

    private final @Nullable ServerTransport listener;
    private final IntFunction<ClientTransport> others;
    private final Map<Integer, ClientTransport> dialers = new TreeMap<>();

    public PeerTransports(@Nullable ServerTransport listener, IntFunction<ClientTransport> others) {
        this.listener = listener;
        this.others = Objects.requireNonNull(others, "others");
    }

    /** Returns the time of one of them, always the same, as clocks need not agree. */
    long nanoTime() {
        return listener != null ? listener.nanoTime() : dialer(0).nanoTime();
    }

    Link dial(int player) {
        return dialer(player).open();
    }

    @Nullable
    Link accept() {
        return listener == null ? null : listener.accept();
    }

    void flush() {
        forEach(Transport::flush);
    }

    public void close() {
        forEach(Transport::close);
    }

    private ClientTransport dialer(int player) {
        return dialers.computeIfAbsent(player, others::apply);
    }

    private void forEach(Consumer<Transport> action) {
        dialers.values().forEach(action);
        if (listener != null) {
            action.accept(listener);
        }
    }
}
