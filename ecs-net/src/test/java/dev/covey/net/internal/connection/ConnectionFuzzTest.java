package dev.covey.net.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.Corpus;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.transport.ServerTransport;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An input is a {@link Tamperer}'s script for both directions of a conversation on a lossy link. */
public class ConnectionFuzzTest {
    private static final long TIMEOUT_NANOS = 400_000_000;
    private static final int TICKS = 48;
    private static final int MAX_MESSAGE_BYTES = 2000;

    public static void fuzzerTestOneInput(byte[] script) {
        staysOpen(script);
    }

    @Test
    void theCorpusIsBorneOrEndsTheConnectionWithAReason() throws IOException {
        assertThat(staysOpen(new byte[0])).isTrue();
        Corpus.replay("Connection", ConnectionFuzzTest::staysOpen);
    }

    private static boolean staysOpen(byte[] script) {
        SimulatedNetwork network = new SimulatedNetwork(1);
        Tamperer tamperer = new Tamperer(script);
        ServerTransport server = tamperer.around(network.listen());
        Connection opener =
                Connection.initiate(tamperer.around(network.connect()).open(), TIMEOUT_NANOS, 0);
        network.tick();
        List<Connection> ends = List.of(opener, Connection.accept(server.accept(), TIMEOUT_NANOS, 0));
        network.quality(LinkQuality.perfect().loss(0.2).duplicates(0.1).jitterTicks(2));
        for (int tick = 0; tick < TICKS; tick++) {
            for (Connection end : ends) {
                converse(end, tick, server.nanoTime());
            }
            network.tick();
        }
        return ends.stream().allMatch(end -> end.closeReason() == null);
    }

    private static void converse(Connection end, int tick, long now) {
        end.receive(now, 8, payload -> payload.readBytes().length < 3);
        try {
            for (int lane : new int[] {Connection.MESSAGES, Connection.BULK}) {
                for (byte[] message; (message = end.incoming(lane).poll(MAX_MESSAGE_BYTES)) != null; ) {
                    assertThat(message.length).isLessThanOrEqualTo(MAX_MESSAGE_BYTES);
                }
            }
        } catch (FormatException tooLarge) {
            end.close(tooLarge.getMessage());
        }
        if (tick % 8 == 0) {
            end.outgoing(tick / 8 % 2).send(new byte[tick == 8 ? MAX_MESSAGE_BYTES : tick / 8]);
        }
        if (end.isWritable()) {
            end.begin(true).writeBytes(new byte[1], 0, 1);
            end.finish();
        }
        assertThat(end.loss()).isBetween(0.0, 1.0);
        assertThat(end.roundTripNanos()).isBetween(0L, now);
        assertThat(String.valueOf(end.closeReason())).doesNotContainPattern("\\p{Cc}");
    }
}
