package dev.covey.netty.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FlowControlTest {
    private static final ByteBufAllocator ALLOCATOR = new UnpooledByteBufAllocator(true, true);

    private final byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];

    private static boolean deliver(ByteBuf segment, FlowControl to) {
        boolean kept = to.accept(segment);
        segment.release();
        return kept;
    }

    @Property(tries = 30)
    void lossAndReorderingNeverShrinkTheRoomForGood(@ForAll long seed) {
        Random random = new Random(seed);
        FlowControl[] ends = {new FlowControl(), new FlowControl()};
        List<List<ByteBuf>> towards = List.of(new ArrayList<>(), new ArrayList<>());
        for (int step = 0; step < 3000; step++) {
            int side = random.nextInt(2);
            List<ByteBuf> arriving = towards.get(side);
            switch (random.nextInt(5)) {
                case 0 -> ends[side].send(buffer, 1 + random.nextInt(buffer.length));
                case 1 -> towards.get(1 - side).add(ends[side].nextSegment(ALLOCATOR));
                case 2 -> ends[side].receive(buffer);
                default -> {
                    if (!arriving.isEmpty()) {
                        ByteBuf segment = arriving.remove(random.nextInt(arriving.size()));
                        assertThat(random.nextInt(4) == 0 ? segment.release() : deliver(segment, ends[side]))
                                .isTrue();
                    }
                }
            }
        }
        towards.forEach(lost -> lost.forEach(ByteBuf::release));
        for (int step = 0; step < 2000; step++) {
            ends[step % 2].receive(buffer);
            deliver(ends[step % 2].nextSegment(ALLOCATOR), ends[1 - step % 2]);
        }
        assertThat(ends).allSatisfy(end -> assertThat(end.writableBytes()).isEqualTo(DatagramQueue.MAX_COST));
    }

    @Test
    void aPeerThatLiesGainsNoRoomAndFillsNoMemory() {
        FlowControl flow = new FlowControl();
        flow.send(buffer, 1000);
        long kept = IntStream.range(0, 5000)
                .filter(i -> flow.accept(Unpooled.wrappedBuffer(
                        ByteBuffer.allocate(9).putInt(i).putInt(1 + i * 1000).array())))
                .count();
        assertThat(kept).isEqualTo(2048);
        assertThat(flow.backlog()).isEqualTo(1000);
    }

    @Test
    void aQueueCarriesEveryDatagramBetweenThreadsPastTheWrapOfItsTotals() {
        DatagramQueue queue = new DatagramQueue();
        int count = 4_000_000;
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            ByteBuffer out = ByteBuffer.allocate(buffer.length);
            for (int i = 0; i < count; i++) {
                while (queue.queuedCost() > DatagramQueue.MAX_COST) {
                    Thread.yield();
                }
                queue.add(out.putInt(0, i).array(), 4 + i % 1147);
            }
        });
        ByteBuffer in = ByteBuffer.wrap(buffer);
        int wrong = 0;
        for (int i = 0; i < count && !writer.isCompletedExceptionally(); ) {
            int length = queue.poll(buffer);
            if (length < 0) {
                Thread.yield();
            } else {
                wrong += length == 4 + i % 1147 && in.getInt(0) == i ? 0 : 1;
                i++;
            }
        }
        writer.join();
        assertThat(wrong).isZero();
        assertThat(queue.addedCost()).isNegative().isEqualTo(queue.removedCost());
    }
}
