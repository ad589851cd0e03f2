package dev.covey.net.backfill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BackfillManualTest {
    @Test
    void aServerRefillsASlot() {
        List<Offer> shown = new ArrayList<>();
        Map<Integer, String> players = new HashMap<>();
        long now = 0;
        // snippet: server
        Version version = new Version("1.4", 3); // The build and the protocol.
        InMemoryTicketQueue queue = new InMemoryTicketQueue();
        queue.add(Ticket.casual("ann", version, 1540, Map.of("eu", 28.0), now));

        Backfill backfill = new Backfill(Match.casual("match-9", version, 1500, "server-2", "eu"), queue);
        backfill.vacate(3, 1, now); // A bot has taken over slot 3, of team 1.

        for (; now < 1000; now += 16) { // The server's ticks.
            for (BackfillEvent event : backfill.update(now, new MatchState(true, List.of(2, 1), 90_000))) {
                Offer offer = event.offer();
                switch (event.kind()) {
                    case OFFERED -> shown.add(offer);
                    case EXPIRED, WITHDRAWN, NO_SHOW -> shown.remove(offer);
                    case SEATED -> players.put(offer.slot(), offer.ticketId());
                }
            }
            if (now == 320 && backfill.accept("ann", now) == Acceptance.CLAIMED) { // Her answer has come.
                backfill.arrive("ann", now); // In a real server, once she has connected.
            }
        }
        backfill.close();
        // snippet: end
        assertThat(shown).hasSize(1);
        assertThat(players).isEqualTo(Map.of(3, "ann"));
    }
}
