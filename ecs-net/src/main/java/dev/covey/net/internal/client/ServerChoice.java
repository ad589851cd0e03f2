package dev.covey.net.internal.client;

import dev.covey.net.transfer.Redirect;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which server a client dials: its transport's own, or the one that it was last sent on to. */
final class ServerChoice {
    private static final long CLUSTER_SILENCE_NANOS = 1_000_000_000;

    private final ClientTransport transport;
    private final long homeSilenceNanos;
    private List<String> addresses = List.of();
    private String ticket = "";

    ServerChoice(ClientTransport transport, long homeSilenceNanos) {
        this.transport = transport;
        this.homeSilenceNanos = homeSilenceNanos;
    }

    /** Goes on to another server, or with null back to the first. */
    void follow(@Nullable Redirect redirect) {
        addresses = redirect == null ? List.of() : redirect.addresses();
        ticket = redirect == null ? "" : redirect.ticket();
    }

    /** Returns what the last server gave the client to show. The next takes it only once, so showing it again does no harm. */
    String ticket() {
        return ticket;
    }

    /** Returns the silence after which the client dials anew, or 0 if it waits for the time-out. */
    long failoverNanos() {
        return homeSilenceNanos == 0 && addresses.size() > 1 ? CLUSTER_SILENCE_NANOS : homeSilenceNanos;
    }

    Link open() {
        if (addresses.size() <= 1) {
            return addresses.isEmpty() ? transport.open() : open(addresses.get(0));
        }
        return new RacingLink(
                addresses.stream()
                        .<Supplier<Link>>map(address -> () -> open(address))
                        .toList(),
                transport::nanoTime);
    }

    // The address is a server's word, so a bad one must not end the client's tick.
    private Link open(String address) {
        try {
            return transport.open(address);
        } catch (IllegalArgumentException | UnsupportedOperationException e) {
            return new Unopened(address, "Cannot follow the player to another server. " + e.getMessage());
        }
    }

    private record Unopened(String peer, String reason) implements Link {
        @Override
        public boolean isOpen() {
            return false;
        }

        @Override
        public Optional<String> closeReason() {
            return Optional.of(reason);
        }

        @Override
        public int writableBytes() {
            return 0;
        }

        @Override
        public void send(byte[] datagram, int length) {}

        @Override
        public int receive(byte[] into) {
            return -1;
        }

        @Override
        public void close() {}
    }
}
