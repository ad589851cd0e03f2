package dev.covey.net.delta;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentPacketsTest {
    private final SentPackets sent = new SentPackets();

    @Test
    void neighboursWithOneReceiptShareARangeThatIsNamedOnce() {
        sent.add(3, 1);
        sent.add(4, 1);
        sent.add(5, 2);
        sent.add(9, 2);
        sent.close(0, 7);

        assertThat(take(0)).containsExactly(new Range(3, 5, 1, 7), new Range(5, 6, 2, 7), new Range(9, 10, 2, 7));
        assertThat(take(0)).isEmpty();
    }

    @Test
    void aGrowingBacklogKeepsEveryAwaitedPacket() {
        for (int packet = 0; packet < 200; packet++) {
            sent.add(packet, packet);
            sent.close(packet, 1);
            if (packet % 2 == 1) {
                int oldest = packet / 2;
                assertThat(take(oldest)).containsExactly(new Range(oldest, oldest + 1, oldest, 1));
            }
        }
    }

    @Test
    void packetsThatAreNeverAcknowledgedTakeBoundedMemory() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int packet = 0; packet < 200_000; packet++) {
            sent.add(packet, packet);
            sent.close(packet, packet);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(500_000);
    }

    private List<Range> take(long sequence) {
        List<Range> ranges = new ArrayList<>();
        sent.take(sequence, (first, end, receipt, revision) -> ranges.add(new Range(first, end, receipt, revision)));
        return ranges;
    }

    private record Range(int first, int end, long receipt, long revision) {}
}
