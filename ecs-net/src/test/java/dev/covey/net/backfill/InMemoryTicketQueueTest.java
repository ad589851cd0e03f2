package dev.covey.net.backfill;

import static dev.covey.net.backfill.Tickets.ticket;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InMemoryTicketQueueTest {
    @Test
    void aClaimedTicketKeepsItsIdAndItsRoomUntilItIsCancelled() {
        InMemoryTicketQueue queue = new InMemoryTicketQueue(1);
        TicketQueue.Seat seat = new TicketQueue.Seat("m", 0);
        assertThat(queue.add(ticket("ann", 1))).isTrue();
        assertThat(queue.add(ticket("ann", 2))).isFalse();
        assertThat(queue.claim(ticket("ann", 1), seat)).isTrue();
        assertThat(queue.add(ticket("ann", 2))).isFalse();
        assertThatThrownBy(() -> queue.add(ticket("bob", 3)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("capacity=1");
        assertThat(queue.cancel("ann")).isTrue();
        assertThat(queue.cancel("ann")).isFalse();
        assertThat(queue.release(ticket("ann", 1), seat)).isFalse();
        assertThat(queue.add(ticket("bob", 3))).isTrue();
    }

    @Test
    void aMalformedOrOversizedTicketIsRefused() {
        InMemoryTicketQueue queue = new InMemoryTicketQueue();
        Map<String, Double> regions = IntStream.range(0, 65).boxed().collect(Collectors.toMap(i -> "r" + i, i -> 1.0));
        assertThatThrownBy(() -> queue.add(ticket("ann", 0, Double.NaN, Map.of())))
                .isInstanceOf(InvalidDataException.class);
        assertThatThrownBy(() -> queue.add(ticket("a".repeat(257), 0))).hasMessageContaining("id length=257");
        assertThatThrownBy(() -> queue.add(ticket("ann", 0, 1500, regions))).hasMessageContaining("regions=65");
        assertThat(queue.size()).isZero();
        assertThat(queue.add(ticket("a".repeat(256), 0))).isTrue();
    }
}
