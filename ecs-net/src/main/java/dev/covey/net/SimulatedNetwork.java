package dev.covey.net;

import dev.covey.net.internal.simulation.InMemoryNetwork;
import dev.covey.net.internal.simulation.SimulatedClient;
import dev.covey.net.internal.simulation.TrafficCounter;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import java.util.List;
import java.util.function.Function;

/**
 * A network in memory, for testing a game under loss and delay. It opens no socket, and its time moves only in {@link #tick}.
 * The same seed and the same calls on each link give the same faults, whichever threads make them.
 */
public final class SimulatedNetwork {
    private static final String DEFAULT_NAME = "server";

    /**
     * What was sent in one direction. Duplicates that the network made are not counted.
     *
     * @param datagrams every datagram given to an open link, lost or not
     * @param bytes the bytes of those datagrams
     * @param lostDatagrams how many of them were lost on the way, or dropped for want of room
     */
    public record Traffic(long datagrams, long bytes, long lostDatagrams) {}

    private final InMemoryNetwork fabric;

    /** Makes a network of perfect quality, at 60 ticks a second. */
    public SimulatedNetwork(long seed) {
        fabric = new InMemoryNetwork(seed);
    }

    /** Sets the quality for what is sent from now on, on the links of every client that has no quality of its own. */
    public SimulatedNetwork quality(LinkQuality quality) {
        fabric.conditions(quality.conditions());
        return this;
    }

    /** Sets the quality of one client's links, in both directions, until {@link #resetQuality}. */
    public SimulatedNetwork quality(ClientTransport client, LinkQuality quality) {
        own(client).conditions(quality.conditions());
        return this;
    }

    /** Makes a client's links follow the network's quality again. */
    public SimulatedNetwork resetQuality(ClientTransport client) {
        own(client).conditions(null);
        return this;
    }

    /** Sets how many ticks make a second of the transports' clock. Give the game's own rate. */
    public SimulatedNetwork ticksPerSecond(int rate) {
        fabric.ticksPerSecond(rate);
        return this;
    }

    /**
     * Starts the server that {@link #connect()} finds. After it is closed another may take its place, as in a restart.
     *
     * @throws IllegalStateException if the earlier one is still open
     */
    public ServerTransport listen() {
        return listen(DEFAULT_NAME);
    }

    /** Starts one of several servers, such as a peer in a mesh, under a name that no open one has. */
    public ServerTransport listen(String name) {
        return fabric.listen(name);
    }

    /** Makes a client. Its links open at once if the server listens and can be reached, and otherwise end at once. */
    public ClientTransport connect() {
        return connect(DEFAULT_NAME);
    }

    /** Makes a client of the server that listens under a name, now or later. */
    public ClientTransport connect(String name) {
        return fabric.connect(name);
    }

    /** Moves time on by one tick. At perfect quality, all that was sent before can be received after. */
    public void tick() {
        fabric.tick();
    }

    /** Returns how many ticks have passed. */
    public long ticks() {
        return fabric.ticks();
    }

    /** Returns the bytes of every datagram that was sent to a client, lost or not. */
    public long bytesSentToClients() {
        return trafficToClients().bytes();
    }

    /** Returns what was sent to all clients. */
    public Traffic trafficToClients() {
        return sum(fabric.clients(), SimulatedClient::toClient);
    }

    /** Returns what all clients sent. */
    public Traffic trafficFromClients() {
        return sum(fabric.clients(), SimulatedClient::fromClient);
    }

    /** Returns what was sent to one client, over all the links that it has had. */
    public Traffic trafficTo(ClientTransport client) {
        return sum(List.of(own(client)), SimulatedClient::toClient);
    }

    /** Returns what one client sent, over all the links that it has had. */
    public Traffic trafficFrom(ClientTransport client) {
        return sum(List.of(own(client)), SimulatedClient::fromClient);
    }

    private SimulatedClient own(ClientTransport client) {
        if (client instanceof SimulatedClient simulated && simulated.isOn(fabric)) {
            return simulated;
        }
        throw new IllegalArgumentException("The client is not on this network. Give one that its connect() returned.");
    }

    private static Traffic sum(List<SimulatedClient> clients, Function<SimulatedClient, TrafficCounter> direction) {
        List<TrafficCounter> meters = clients.stream().map(direction).toList();
        return new Traffic(
                meters.stream().mapToLong(TrafficCounter::datagrams).sum(),
                meters.stream().mapToLong(TrafficCounter::bytes).sum(),
                meters.stream().mapToLong(TrafficCounter::lost).sum());
    }
}
