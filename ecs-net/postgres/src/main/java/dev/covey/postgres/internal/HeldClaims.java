package dev.covey.postgres.internal;

import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The claims of this process. It renews only those that a caller knows of, so every other runs out. */
public final class HeldClaims {
    private final TicketTable table;
    private final Map<Key, Claim> held = new ConcurrentHashMap<>();
    // Each seat's latest attempt that threw. It may have committed, so a repeat uses its token.
    private final Map<Seat, Claim> unanswered = new ConcurrentHashMap<>();

    public HeldClaims(TicketTable table) {
        this.table = table;
    }

    public boolean claim(Ticket ticket, Seat seat) {
        Claim earlier = unanswered.remove(seat);
        boolean isRepeat = earlier != null && earlier.ticket().equals(ticket);
        Claim claim = earlier != null && isRepeat ? earlier : new Claim(ticket, UUID.randomUUID());
        try {
            if (earlier != null && !isRepeat) {
                table.release(earlier);
            }
            if (!table.claim(claim, seat)) {
                return false;
            }
        } catch (RuntimeException e) {
            unanswered.put(seat, claim);
            throw e;
        }
        held.put(new Key(ticket, seat), claim);
        return true;
    }

    public boolean release(Ticket ticket, Seat seat) {
        Key key = new Key(ticket, seat);
        Claim claim = held.get(key);
        if (claim == null) {
            return false;
        }
        // A consume that threw may have committed, though its caller seated nobody.
        boolean released = table.release(claim) || table.unseat(claim);
        held.remove(key, claim);
        return released;
    }

    /** Returns the claim by which the ticket was consumed, if it was. */
    public Optional<Claim> consume(Ticket ticket, Seat seat) {
        Key key = new Key(ticket, seat);
        Claim claim = held.get(key);
        if (claim == null) {
            return Optional.empty();
        }
        boolean consumed = table.consume(claim);
        return held.remove(key, claim) && consumed ? Optional.of(claim) : Optional.empty();
    }

    public void maintain() {
        if (!held.isEmpty()) {
            table.renew(List.copyOf(held.values()));
        }
        table.forgetOldSeatings();
    }

    private record Key(Ticket ticket, Seat seat) {}
}
