package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReliableLinkTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final ServerTransport server = network.listen("other");
    private final ClientTransport client = network.connect();
    private final ReliableLink caller = ReliableLink.opened(client, client.open("other"), TIMEOUT);
    private final ReliableLink callee = ReliableLink.accepted(server, Objects.requireNonNull(server.accept()), TIMEOUT);
    private final List<byte[]> received = new ArrayList<>();

    @Test
    void messagesArriveOnceAndInOrderOverABadLink() {
        network.quality(LinkQuality.perfect().loss(0.2).jitterTicks(3));
        Random random = new Random(1);
        List<byte[]> sent = new ArrayList<>();
        for (int size = 1; size < 1 << 20; size *= 3) {
            byte[] message = new byte[size];
            random.nextBytes(message);
            sent.add(message);
            caller.send(message);
        }

        run(300);

        assertThat(received).containsExactlyElementsOf(sent);
        assertThat(caller.queuedBytes()).isZero();
        assertThat(caller.closeReason()).isEmpty();
    }

    @Test
    void theOtherEndHearsWhyItWasClosed() {
        run(3);
        caller.close("Enough.");
        run(3);

        assertThat(callee.closeReason()).contains("Enough.");
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (ReliableLink end : List.of(caller, callee)) {
                end.receive();
                end.transmit();
            }
            for (byte[] message = callee.poll(1 << 20); message != null; message = callee.poll(1 << 20)) {
                received.add(message);
            }
            network.tick();
        }
    }
}
