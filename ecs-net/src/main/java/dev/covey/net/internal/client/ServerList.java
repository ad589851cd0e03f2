package dev.covey.net.internal.client;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.util.List;
import java.util.function.Supplier;

/** Reaches whichever of a cluster's nodes serves. It owns their transports, and keeps the time of the first. */
public final class ServerList implements ClientTransport {
    public static final int MAX_SERVERS = 16;

    private final List<ClientTransport> servers;

    public ServerList(List<? extends ClientTransport> servers) {
        Ranges.within("servers", servers.size(), 1, MAX_SERVERS);
        this.servers = List.copyOf(servers);
    }

    @Override
    public Link open() {
        return new RacingLink(
                servers.stream().<Supplier<Link>>map(server -> server::open).toList(), this::nanoTime);
    }

    @Override
    public Link open(String address) {
        return servers.get(0).open(address);
    }

    @Override
    public long nanoTime() {
        return servers.get(0).nanoTime();
    }

    @Override
    public void flush() {
        servers.forEach(ClientTransport::flush);
    }

    @Override
    public void close() {
        servers.forEach(ClientTransport::close);
    }
}
