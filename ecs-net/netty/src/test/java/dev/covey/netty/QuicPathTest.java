package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.Link;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A QUIC link whose client changes its address. */
@ExtendWith(NettyWatch.class)
class QuicPathTest {
    private final byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];
    private RebindingNat nat;
    private Rig.Pair pair;
    private final Rig rig = new Rig() {
        @Override
        void step() {
            super.step();
            nat.forward();
        }
    };

    @BeforeEach
    void connect() throws IOException {
        SocketServer server = rig.listen(Protocol.QUIC, options -> options);
        nat = rig.own(new RebindingNat(server));
        pair = rig.link(server, rig.connect(Protocol.QUIC, nat.port()));
        exchange(0);
    }

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    @Test
    void aLinkOutlastsAsManyRebindingsAsTheManualSays() throws IOException {
        for (int round = 1; round <= 255; round++) {
            nat.rebind();
            exchange(round);
        }
    }

    @Test
    void theWindowIsThatOfThePathInUse() throws IOException {
        nat.rebind();
        exchange(2);
        int first = pair.server().writableBytes();

        rig.until("the window to grow", () -> {
            int room = pair.server().writableBytes();
            while (pair.server().writableBytes() > 0) {
                pair.server().send(buffer, buffer.length);
            }
            while (pair.client().receive(buffer) > 0) {
                assertThat(pair.client().isOpen()).isTrue();
            }
            return room > 2 * first;
        });
    }

    /** Sends until a datagram has come back, since those under way at a rebinding are lost. */
    private void exchange(int round) {
        rig.until("an echo in round " + round, () -> {
            assertThat(pair.client().closeReason()).as("round %d", round).isEmpty();
            pair.client().send(new byte[] {(byte) round}, 1);
            while (pair.server().receive(buffer) > 0) {
                pair.server().send(buffer, 1);
            }
            boolean echoed = false;
            while (pair.client().receive(buffer) > 0) {
                echoed |= buffer[0] == (byte) round;
            }
            return echoed;
        });
    }
}
