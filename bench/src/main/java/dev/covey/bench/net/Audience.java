package dev.covey.bench.net;

import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.transport.ClientTransport;
import java.util.ArrayList;
import java.util.List;

/**
 * Clients that acknowledge all and decode nothing. Real ones run on other machines, and thousands of whole worlds here
 * would only push the server's out of the cache.
 */
final class Audience {
    private static final long TIMEOUT_NANOS = Long.MAX_VALUE / 2;

    private final ClientTransport clock;
    private final List<Connection> connections = new ArrayList<>();

    Audience(SimulatedNetwork network, int size) {
        clock = network.connect();
        for (int i = 0; i < size; i++) {
            Connection connection = Connection.initiate(network.connect().open(), TIMEOUT_NANOS, clock.nanoTime());
            connection
                    .outgoing(Connection.BULK)
                    .send(new Hello("", "", Resumption.NONE, new GameDescription()).encode());
            connections.add(connection);
        }
    }

    void answer() {
        for (Connection connection : connections) {
            connection.receive(clock.nanoTime(), Integer.MAX_VALUE, payload -> true);
            if (connection.isWritable()) {
                connection.begin(true).write(0, 2); // No messages, and no input.
                connection.finish();
            }
        }
    }
}
