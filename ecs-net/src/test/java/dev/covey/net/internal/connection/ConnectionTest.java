package dev.covey.net.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.SimulatedNetwork;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.ServerTransport;
import org.junit.jupiter.api.Test;

class ConnectionTest {
    private static final long TIMEOUT_NANOS = 1_000_000_000;

    @Test
    void closingInTheMiddleOfADatagramLeavesItsRoomAloneAndSendsOnlyTheReason() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        ServerTransport transport = network.listen();
        Connection client = Connection.initiate(network.connect().open(), TIMEOUT_NANOS, 0);
        Connection server = Connection.accept(transport.accept(), TIMEOUT_NANOS, 0);
        client.begin(false);
        client.finish();
        network.tick();
        server.receive(0, 8, payload -> true);

        BitWriter out = server.begin(false);
        int roomBits = Connection.MAX_BITS - out.size();
        server.refuse("An entity is too large to replicate.");
        for (int bit = 0; bit < roomBits; bit++) {
            out.writeBit(true);
        }
        server.finish();
        network.tick();
        client.receive(0, 8, payload -> true);

        assertThat(client.closeReason()).isEqualTo("An entity is too large to replicate.");
        assertThat(client.isRefused()).isTrue();
        assertThat(network.trafficToClients().datagrams()).isOne();
    }
}
