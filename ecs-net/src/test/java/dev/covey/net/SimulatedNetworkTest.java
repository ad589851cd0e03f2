package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulatedNetworkTest {
    private static final LinkQuality PERFECT = LinkQuality.perfect();

    private final SimulatedNetwork network = new SimulatedNetwork(7);
    private final ServerTransport server = network.listen();
    private final ClientTransport client = network.connect();
    private final Link up = client.open();
    private final Link down = server.accept();

    static void send(Link link, int number) {
        link.send(ByteBuffer.allocate(4).putInt(number).array(), 4);
    }

    static List<Integer> drain(Link link) {
        List<Integer> numbers = new ArrayList<>();
        byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];
        while (link.receive(buffer) >= 0) {
            numbers.add(ByteBuffer.wrap(buffer).getInt());
        }
        return numbers;
    }

    /** Sends one number a tick, and returns the arrivals as pairs of a number and the ticks that it took. */
    private List<int[]> stream(LinkQuality quality, int count) {
        network.quality(quality);
        List<int[]> arrivals = new ArrayList<>();
        for (int tick = 0; tick < count + 20; tick++) {
            if (tick < count) {
                send(down, tick);
            }
            network.tick();
            for (int number : drain(up)) {
                arrivals.add(new int[] {number, tick + 1 - number});
            }
        }
        return arrivals;
    }

    @Test
    void aPerfectNetworkDeliversAtTheNextTick() {
        send(up, 1);
        send(up, 2);
        assertThat(drain(down)).isEmpty();
        network.tick();
        assertThat(drain(down)).containsExactly(1, 2);
        assertThat(network.trafficFrom(client)).isEqualTo(new SimulatedNetwork.Traffic(2, 8, 0));
        assertThat(network.trafficFrom(network.connect()).datagrams()).isZero();
        assertThat(network.trafficFromClients()).isEqualTo(network.trafficFrom(client));
        assertThat(network.bytesSentToClients()).isZero();
    }

    @Test
    void lostDatagramsAreCounted() {
        int arrived = stream(PERFECT.loss(0.2), 10_000).size();
        assertThat(arrived).isBetween(7850, 8150);
        assertThat(network.trafficTo(client)).isEqualTo(new SimulatedNetwork.Traffic(10_000, 40_000, 10_000 - arrived));
    }

    @Test
    void latencyAndJitterAddToTheWay() {
        assertThat(stream(PERFECT.latencyTicks(3).jitterTicks(2), 500).stream().map(arrival -> arrival[1]))
                .hasSize(500)
                .containsOnly(4, 5, 6);
    }

    @Test
    void duplicatesAndReorderingHappenAtTheirRates() {
        assertThat(stream(PERFECT.duplicates(0.1), 10_000).size()).isBetween(10_880, 11_120);
        List<int[]> arrivals = stream(PERFECT.reordering(0.1), 10_000);
        assertThat(arrivals.stream().filter(arrival -> arrival[1] > 1).count()).isBetween(880L, 1120L);
        assertThat(arrivals.stream().map(arrival -> arrival[1])).containsOnly(1, 2, 3, 4);
    }

    @Test
    void burstsHaveTheirMeanLength() {
        List<int[]> arrivals = stream(PERFECT.bursts(0.01, 10), 100_000);
        long gaps = IntStream.range(1, arrivals.size())
                .filter(i -> arrivals.get(i)[0] != arrivals.get(i - 1)[0] + 1)
                .count();
        assertThat((100_000.0 - arrivals.size()) / gaps).isBetween(9.0, 11.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 60_000, 600_000})
    void aCapShowsInWritableBytes(int bytesPerSecond) {
        network.quality(PERFECT.bytesPerSecond(bytesPerSecond));
        byte[] datagram = new byte[1000];
        int arrived = 0;
        for (int tick = 0; tick < 600; tick++) {
            while (down.writableBytes() >= datagram.length) {
                down.send(datagram, datagram.length);
            }
            down.send(datagram, datagram.length);
            network.tick();
            arrived += drain(up).size() * datagram.length;
        }
        assertThat(arrived).isCloseTo(10 * bytesPerSecond, within(Link.MAX_DATAGRAM_BYTES));
        assertThat(network.trafficToClients().lostDatagrams()).isEqualTo(600);
    }

    @Test
    void aCloseShowsAfterTheLatencyAndAfterTheData() {
        network.quality(PERFECT.latencyTicks(1));
        send(up, 1);
        up.close();
        network.tick();
        assertThat(down.isOpen()).isTrue();
        network.tick();
        assertThat(down.closeReason()).contains("The other side closed the link.");
        assertThat(drain(down)).containsExactly(1);
    }

    @Test
    void aPartitionHidesOneClientAndItsClose() {
        Link otherUp = network.connect().open();
        Link otherDown = server.accept();
        network.quality(client, PERFECT.partitioned(true));
        send(up, 1);
        send(otherUp, 2);
        up.close();
        assertThat(client.open().closeReason().orElseThrow()).contains("partitioned");
        network.resetQuality(client).tick();
        assertThat(drain(down)).isEmpty();
        assertThat(down.isOpen()).isTrue();
        assertThat(drain(otherDown)).containsExactly(2);
        assertThat(client.open().isOpen()).isTrue();
    }

    @Test
    void listenersAreFoundByName() {
        ClientTransport toPeer = network.connect("peer");
        assertThat(toPeer.open().closeReason().orElseThrow()).startsWith("Cannot reach peer");
        ServerTransport peer = network.listen("peer");
        assertThat(toPeer.open().isOpen()).isTrue();
        assertThat(server.accept()).isNull();
        assertThat(peer.accept().peer()).isEqualTo("client-1");
        assertThatThrownBy(() -> network.listen("peer")).hasMessageContaining("in use");
    }

    @Test
    void theClockFollowsTheTickRateWithoutDrift() {
        IntStream.range(0, 60).forEach(tick -> network.tick());
        assertThat(server.nanoTime()).isEqualTo(1_000_000_000);
        network.ticksPerSecond(20).tick();
        assertThat(client.nanoTime()).isEqualTo(1_050_000_000);
    }

    @Test
    void badValuesAreNamed() {
        assertThatThrownBy(() -> PERFECT.loss(20)).hasMessageContaining("loss=20.0 must be from 0 to 1");
        assertThatThrownBy(() -> PERFECT.duplicates(Double.NaN)).hasMessageContaining("duplicates=NaN");
        assertThatThrownBy(() -> PERFECT.latencyTicks(-1)).hasMessageContaining("latencyTicks=-1");
        assertThatThrownBy(() -> new SimulatedNetwork(1).trafficTo(client)).hasMessageContaining("not on this network");
    }

    @Property(tries = 20)
    void threadsDoNotChangeTheFaults(@ForAll long seed) {
        List<List<Integer>> sequential = arrivals(seed, false);
        assertThat(arrivals(seed, true)).isEqualTo(sequential);
        assertThat(arrivals(seed + 1, false)).isNotEqualTo(sequential);
        assertThat(sequential).doesNotHaveDuplicates();
    }

    private static List<List<Integer>> arrivals(long seed, boolean parallel) {
        SimulatedNetwork network = new SimulatedNetwork(seed)
                .quality(PERFECT.loss(0.2).jitterTicks(3).duplicates(0.1));
        ServerTransport server = network.listen();
        List<Link> ups =
                Stream.generate(() -> network.connect().open()).limit(16).toList();
        List<Link> downs =
                new ArrayList<>(Stream.generate(server::accept).limit(16).toList());
        for (int tick = 0; tick < 50; tick++) {
            int number = tick;
            if (parallel) {
                Collections.reverse(downs);
            }
            (parallel ? downs.parallelStream() : downs.stream()).forEach(link -> send(link, number));
            network.tick();
        }
        return ups.stream().map(SimulatedNetworkTest::drain).toList();
    }
}
