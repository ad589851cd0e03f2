package dev.covey.postgres.internal;

import dev.covey.net.backfill.Acceptance;
import dev.covey.net.backfill.Backfill;
import dev.covey.net.backfill.BackfillEvent;
import dev.covey.net.backfill.BackfillOptions;
import dev.covey.net.backfill.BackfillTarget;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.MatchState;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import dev.covey.net.backfill.TicketSearch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The half of a match's backfill that waits for the database. It runs behind the game, so it may consume a ticket for a slot that
 * the game has since filled, or for a player who has left. It then puts the ticket back. Each method can be repeated if it throws.
 */
public final class MatchWorker {
    private final TicketTable table;
    private final HeldClaims claims;
    private final Backfill backfill;
    private final Map<Integer, Slot> slots = new HashMap<>();

    public MatchWorker(Match match, BackfillOptions options, TicketTable table, HeldClaims claims) {
        this.table = table;
        this.claims = claims;
        backfill = new Backfill(match, new NotingQueue(), options);
    }

    /** Refuses on the game's thread what would fail for ever on this one. */
    public static void requireTime(long nowMillis) {
        if (nowMillis == BackfillTarget.NO_TIME) {
            throw new IllegalArgumentException("The present time is missing.");
        }
    }

    public void vacate(Slot slot) {
        slots.put(slot.number, slot);
        backfill.vacate(slot.number, slot.team, slot.sinceMillis);
    }

    public void occupy(Slot slot) {
        backfill.occupy(slot.number);
        putBack(slot);
        forget(slot);
    }

    public void forget(Slot slot) {
        slots.remove(slot.number);
    }

    public Acceptance accept(String ticketId, long nowMillis) {
        return backfill.accept(ticketId, nowMillis);
    }

    public void arrive(String ticketId, long nowMillis) {
        backfill.arrive(ticketId, nowMillis);
    }

    public void decline(String ticketId) {
        backfill.decline(ticketId);
        for (Slot slot : slots.values()) {
            if (slot.hasConsumed(ticketId)) {
                putBack(slot);
                backfill.vacate(slot.number, slot.team, slot.sinceMillis);
            }
        }
    }

    public List<BackfillEvent> update(long nowMillis, MatchState state) {
        return backfill.update(nowMillis, state);
    }

    private void putBack(Slot slot) {
        Claim consumed = slot.consumed;
        if (consumed != null) {
            table.unseat(consumed);
            slot.consumed = null;
        }
    }

    /** One vacancy, which both threads know. */
    public static final class Slot {
        private final int number;
        private final int team;
        private final long sinceMillis;
        private volatile @Nullable Claim consumed;

        public Slot(int number, int team, long sinceMillis) {
            this.number = number;
            this.team = team;
            this.sinceMillis = sinceMillis;
        }

        public boolean hasConsumed(String ticketId) {
            Claim claim = consumed;
            return claim != null && ticketId.equals(claim.ticket().id());
        }
    }

    /** The queue, noting in each slot what was consumed for it. */
    private final class NotingQueue implements TicketQueue {
        @Override
        public Iterable<Ticket> waiting() {
            return table.waiting();
        }

        @Override
        public Iterable<Ticket> candidates(TicketSearch search) {
            return table.best(search);
        }

        @Override
        public boolean claim(Ticket ticket, Seat seat) {
            return claims.claim(ticket, seat);
        }

        @Override
        public boolean release(Ticket ticket, Seat seat) {
            return claims.release(ticket, seat);
        }

        @Override
        public boolean consume(Ticket ticket, Seat seat) {
            Optional<Claim> claim = claims.consume(ticket, seat);
            Objects.requireNonNull(slots.get(seat.slot())).consumed = claim.orElse(null);
            return claim.isPresent();
        }
    }
}
