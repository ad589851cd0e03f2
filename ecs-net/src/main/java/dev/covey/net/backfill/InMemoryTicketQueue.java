package dev.covey.net.backfill;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Ranges;
import dev.covey.net.internal.backfill.Selector;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A bounded queue for the matches of one process. Any thread may use it. */
public final class InMemoryTicketQueue implements TicketQueue {
    private static final int DEFAULT_CAPACITY = 100_000;

    private final int capacity;
    // Changed under the lock, and read without it, so that a selection neither copies the queue nor holds up a claim.
    private final Map<String, Ticket> waiting = new ConcurrentHashMap<>();
    private final Map<Seat, Ticket> claims = new HashMap<>();
    private final Map<String, Seat> seatsByTicket = new HashMap<>();

    /** Creates a queue for up to 100,000 tickets. */
    public InMemoryTicketQueue() {
        this(DEFAULT_CAPACITY);
    }

    /** Creates a queue for a number of tickets, counting claimed ones. */
    public InMemoryTicketQueue(int capacity) {
        this.capacity = Ranges.positive("capacity", capacity);
    }

    /**
     * Adds a ticket. Returns false, and changes nothing, if its id is waiting or claimed.
     *
     * @throws InvalidDataException if it is not {@linkplain Ticket#isWellFormed well formed}
     * @throws LimitException if the queue is full, or the ticket has over 64 regions or a name of over 256 characters
     */
    public synchronized boolean add(Ticket ticket) {
        String id = ticket.requireQueueable();
        if (waiting.containsKey(id) || seatsByTicket.containsKey(id)) {
            return false;
        }
        if (size() == capacity) {
            throw new LimitException(
                    "The queue is full at capacity=" + capacity + ". Turn the player away, or create a larger queue.");
        }
        waiting.put(id, ticket);
        return true;
    }

    /** Removes a ticket and its claim, so that it is not seated. Returns false if there is none. */
    public synchronized boolean cancel(String ticketId) {
        Seat seat = seatsByTicket.remove(ticketId);
        return (seat == null ? waiting.remove(ticketId) : claims.remove(seat)) != null;
    }

    /** Returns the number of tickets, waiting or claimed. */
    public synchronized int size() {
        return waiting.size() + claims.size();
    }

    @Override
    public Collection<Ticket> waiting() {
        return Collections.unmodifiableCollection(waiting.values());
    }

    @Override
    public synchronized boolean claim(Ticket ticket, Seat seat) {
        String id = ticket.id();
        if (id == null || claims.containsKey(seat) || !waiting.remove(id, ticket)) {
            return false;
        }
        claims.put(seat, ticket);
        seatsByTicket.put(id, seat);
        return true;
    }

    @Override
    public synchronized boolean release(Ticket ticket, Seat seat) {
        boolean held = consume(ticket, seat);
        if (held) {
            waiting.put(Selector.idOf(ticket), ticket);
        }
        return held;
    }

    @Override
    public synchronized boolean consume(Ticket ticket, Seat seat) {
        return claims.remove(seat, ticket) && seatsByTicket.remove(ticket.id(), seat);
    }
}
