package dev.covey.contract;

import dev.covey.net.backfill.InMemoryTicketQueue;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import java.util.List;

// snippet: TicketQueueContract
class InMemoryContractTest extends TicketQueueContract {
    @Override
    protected TicketQueue queueOf(List<Ticket> tickets) {
        InMemoryTicketQueue queue = new InMemoryTicketQueue();
        tickets.forEach(queue::add);
        return queue;
    }
}
// snippet: end
