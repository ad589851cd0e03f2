package dev.covey.bench.links;

import dev.covey.net.SimulatedNetwork;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.NetworkThreads;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A server that echoes, and clients that each send it a datagram a tick, all in this process. */
final class Crowd implements AutoCloseable {
    static final int DATAGRAM_BYTES = 200;

    private record Client(ClientTransport transport, Link link) {}

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final NetworkThreads clientThreads = new NetworkThreads(1);
    private final ServerTransport server;
    private final Supplier<ClientTransport> connect;
    private final List<Client> clients = new ArrayList<>();
    private final List<Link> accepted = new ArrayList<>();
    private final byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];

    /** Takes {@code simulated}, or a protocol's name in any case. */
    Crowd(String transport, int size) {
        if (transport.equals("simulated")) {
            server = network.listen();
            connect = network::connect;
        } else {
            Protocol protocol = Protocol.valueOf(transport.toUpperCase(Locale.ROOT));
            // A benchmark ticks far faster than a game.
            SocketServer socket = protocol.listen(0, new ServerOptions().maxDatagramsPerSecond(1_000_000));
            ClientOptions options = socket.clientOptions().threads(clientThreads);
            server = socket;
            connect = () -> protocol.connect("127.0.0.1", socket.port(), options);
        }
        IntStream.range(0, size).forEach(i -> join());
        awaitOpen();
    }

    private void join() {
        ClientTransport transport = connect.get();
        clients.add(new Client(transport, transport.open()));
    }

    private void awaitOpen() {
        for (Client client : clients) {
            while (!client.link().isOpen()) {
                client.link().closeReason().ifPresent(reason -> {
                    throw new IllegalStateException(reason);
                });
                LockSupport.parkNanos(1_000_000);
            }
        }
    }

    void send() {
        for (Client client : clients) {
            client.link().send(buffer, DATAGRAM_BYTES);
            client.transport().flush();
        }
        network.tick();
    }

    /** Does a server's tick, and returns how many datagrams it echoed. */
    int echo() {
        for (Link link = server.accept(); link != null; link = server.accept()) {
            accepted.add(link);
        }

        int echoed = 0;
        for (Link link : accepted) {
            for (int length = link.receive(buffer); length >= 0; length = link.receive(buffer)) {
                link.send(buffer, length);
                echoed++;
            }
        }
        if (echoed > 0) {
            server.flush();
        }
        network.tick();
        return echoed;
    }

    /** Returns how many echoes have come back since the last call. */
    int receive() {
        int received = 0;
        for (Client client : clients) {
            while (client.link().receive(buffer) >= 0) {
                received++;
            }
        }
        return received;
    }

    @Override
    public void close() {
        clientThreads.close();
        server.close();
    }
}
