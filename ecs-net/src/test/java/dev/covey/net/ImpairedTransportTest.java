package dev.covey.net;

import static dev.covey.net.SimulatedNetworkTest.drain;
import static dev.covey.net.SimulatedNetworkTest.send;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImpairedTransportTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final ServerTransport server = network.listen();
    private final ImpairedTransport client = new ImpairedTransport(network.connect(), 2);
    private final Link up = client.open();
    private final Link down = server.accept();

    private int ticksOnTheWay(Link from, Link to) {
        send(from, 1);
        int ticks = 0;
        for (; ticks < 100 && drain(to).isEmpty(); ticks++) {
            client.flush();
            network.tick();
        }
        return ticks;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 9})
    void latencyIsAddedEachWay(int ticks) {
        client.quality(client.quality().latencyTicks(ticks));
        assertThat(ticksOnTheWay(up, down)).isEqualTo(1 + ticks);
        assertThat(ticksOnTheWay(down, up)).isEqualTo(1 + ticks);
    }

    @Test
    void lossIsAddedEachWay() {
        client.quality(LinkQuality.perfect().loss(0.25));
        for (int i = 0; i < 2000; i++) {
            send(up, i);
            send(down, i);
        }
        client.flush();
        network.tick();
        assertThat(drain(up)).hasSizeBetween(1430, 1570);
        assertThat(drain(down)).hasSizeBetween(1430, 1570);
    }

    @Test
    void lastWordsAreNotHeldBack() {
        client.quality(LinkQuality.perfect().latencyTicks(50));
        send(down, 5);
        down.close();
        network.tick();
        assertThat(up.isOpen()).isFalse();
        assertThat(drain(up)).containsExactly(5);

        send(client.open(), 6);
        Link second = server.accept();
        client.close();
        network.tick();
        assertThat(drain(second)).containsExactly(6);
    }
}
