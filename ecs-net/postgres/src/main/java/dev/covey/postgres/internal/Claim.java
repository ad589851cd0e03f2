package dev.covey.postgres.internal;

import dev.covey.net.backfill.Ticket;
import java.util.UUID;

/** One hold on a ticket. No other has its token, so a server whose claim has run out cannot act on a later one. */
public record Claim(Ticket ticket, UUID token) {
    byte[] id() {
        return TicketBytes.id(ticket);
    }
}
