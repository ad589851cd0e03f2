package dev.covey.web.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.Link;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class SegmentFlowTest {
    private final SegmentFlow sender = new SegmentFlow();
    private final SegmentFlow reader = new SegmentFlow();
    private final byte[] datagram = new byte[Link.MAX_DATAGRAM_BYTES];

    @Test
    void aSlowReaderStopsTheSenderUntilItHasRead() {
        int sent = 0;
        for (; sender.writableBytes() > 0; sent++) {
            datagram[0] = (byte) sent;
            reader.accept(sender.wrap(datagram, 1000));
        }
        sender.accept(reader.wrap(datagram, 0));
        assertThat(sender.writableBytes()).isZero();
        assertThat(reader.hasNews()).isFalse();

        for (int i = 0; i < sent; i++) {
            assertThat(reader.receive(datagram)).isEqualTo(1000);
            assertThat(datagram[0]).isEqualTo((byte) i);
        }
        assertThat(reader.hasNews()).isTrue();
        sender.accept(reader.wrap(datagram, 0));
        assertThat(sender.writableBytes()).isEqualTo(SegmentFlow.MAX_COST);
    }

    @Test
    void aPeerThatIgnoresTheWindowCannotFillTheMemory() {
        for (int i = 0; i < 10_000; i++) {
            reader.accept(sender.wrap(datagram, 1));
        }
        int kept = 0;
        while (reader.receive(datagram) > 0) {
            kept++;
        }
        assertThat(kept).isEqualTo(2048);
    }

    @Test
    void aPeerCannotBeDoneWithMoreThanWasSent() {
        sender.wrap(datagram, 100);
        sender.accept(ByteBuffer.allocate(8).putInt(0).putInt(101).array());
        assertThat(sender.writableBytes()).isEqualTo(SegmentFlow.MAX_COST - 100);
    }
}
