package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Query;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Seating;
import dev.covey.net.ClientAway;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.ClientReturned;
import dev.covey.net.RemoteClient;
import dev.covey.net.ServerPlugin;
import dev.covey.net.backfill.Acceptance;
import dev.covey.net.backfill.Backfill;
import dev.covey.net.backfill.BackfillEvent;
import dev.covey.net.backfill.BackfillOptions;
import dev.covey.net.backfill.InMemoryTicketQueue;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.MatchState;
import dev.covey.net.backfill.Offer;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.Version;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Queues the clients that have no slot, and offers them the bots' slots. It runs outside the simulation, which learns only
 * of the outcome, through a {@link Seating.Claim}. So a replay needs no lobby.
 */
final class Lobby {
    // One server is its own region, and all who pass its handshake are equally fit to play.
    private static final String HERE = "here";
    private static final Version VERSION = new Version(Pass.VERSION, 0);
    private static final Match MATCH = Match.casual("arena", VERSION, 0, HERE, HERE);
    private static final BackfillOptions OPTIONS = BackfillOptions.defaults().maxRoundTripMillis(400);

    private final App app;
    private final ServerPlugin server;
    private final Consumer<String> log;
    private final InMemoryTicketQueue queue = new InMemoryTicketQueue();
    private final Backfill backfill = new Backfill(MATCH, queue, OPTIONS);
    private final Map<Integer, Waiter> waiters = new TreeMap<>();
    private long lastTick;
    private long visits;
    private int seated;

    Lobby(App app, ServerPlugin server, Consumer<String> log) {
        this.app = app;
        this.server = server;
        this.log = log;
    }

    int seated() {
        return seated;
    }

    @GameSystem
    void attend(
            MessageReader<ClientDisconnected> departures,
            MessageReader<ClientConnected> arrivals,
            MessageReader<ClientAway> drops,
            MessageReader<ClientReturned> returns,
            MessageReader<Invitation.Answer> answers,
            Query<Seating.Slot> slots,
            Scoreboard board,
            FixedTime time) {
        if (time.tick() == lastTick) {
            return; // The latest claims have yet to enter, so their slots still look free.
        }
        lastTick = time.tick();
        departures.forEach(this::dismiss);
        arrivals.forEach(arrival -> server.client(arrival.client()).ifPresent(client -> receive(client, slots)));
        drops.forEach(drop -> log.accept("away client=" + drop.client() + " reason=" + drop.reason()));
        // After a restart this lobby has not met them yet.
        returns.forEach(back -> server.client(back.client()).ifPresent(client -> receive(client, slots)));
        answers.forEach(this::hear);
        // snippet: backfill
        slots.forEach(slot -> {
            if (slot.isFree()) {
                backfill.vacate(slot.fighter().slot(), slot.fighter().team().ordinal(), millis());
            } else {
                backfill.occupy(slot.fighter().slot());
            }
        });
        boolean atKickoff = board.phase(lastTick) == Scoreboard.Phase.KICKOFF;
        if (atKickoff) {
            waiters.values().forEach(this::measure);
        }
        MatchState state =
                new MatchState(atKickoff, List.of(board.red(), board.blue()), 1000L * board.secondsLeft(lastTick));
        backfill.update(millis(), state).forEach(this::act);
        // snippet: end
    }

    private void receive(RemoteClient client, Query<Seating.Slot> slots) {
        boolean plays = slots.stream().anyMatch(slot -> slot.isFor(client.id()));
        log.accept((plays ? "joined" : "queued") + " client=" + client.id() + " address=" + client.address());
        if (!plays) {
            waiters.computeIfAbsent(client.id(), id -> new Waiter(id, "visit-" + visits++, millis()));
        }
    }

    private void dismiss(ClientDisconnected departure) {
        log.accept("left client=" + departure.client() + " reason=" + departure.reason());
        Waiter waiter = waiters.remove(departure.client());
        if (waiter != null) {
            backfill.decline(waiter.ticketId);
            queue.cancel(waiter.ticketId);
        }
    }

    private void hear(Invitation.Answer answer) {
        Waiter waiter = waiters.get(answer.client());
        if (waiter == null || !waiter.invited) {
            return;
        }
        // It is connected already, so to accept is to arrive.
        if (answer.accepts() && backfill.accept(waiter.ticketId, millis()) == Acceptance.CLAIMED) {
            backfill.arrive(waiter.ticketId, millis());
        } else {
            backfill.decline(waiter.ticketId);
            lapse(waiter);
        }
    }

    /** Renews a ticket with the latest round trip. One that has an offer must stay as it is, or its claim would fail. */
    private void measure(Waiter waiter) {
        server.client(waiter.client).filter(client -> !waiter.invited).ifPresent(client -> {
            Map<String, Double> trip = Map.of(HERE, client.roundTrip().toNanos() / 1e6);
            queue.cancel(waiter.ticketId);
            queue.add(Ticket.casual(waiter.ticketId, VERSION, 0, trip, waiter.sinceMillis));
        });
    }

    private void act(BackfillEvent event) {
        Offer offer = event.offer();
        waiters.values().stream()
                .filter(waiter -> waiter.ticketId.equals(offer.ticketId()))
                .findAny()
                .ifPresent(waiter -> {
                    switch (event.kind()) {
                        case OFFERED -> invite(waiter, offer);
                        case EXPIRED, WITHDRAWN, NO_SHOW -> lapse(waiter);
                        case SEATED -> seat(waiter, offer.slot());
                    }
                });
    }

    private void invite(Waiter waiter, Offer offer) {
        waiter.invited = true;
        app.send(new Invitation(
                waiter.client,
                offer.slot(),
                offer.score().get(0),
                offer.score().get(1),
                (int) (offer.remainingMillis() / 1000),
                offer.expiresAtMillis() * Arena.TICK_RATE / 1000));
    }

    private void lapse(Waiter waiter) {
        waiter.invited = false;
        app.send(new Invitation.Lapsed(waiter.client));
    }

    private void seat(Waiter waiter, int slot) {
        waiters.remove(waiter.client);
        app.send(new Seating.Claim(waiter.client, slot));
        log.accept("seated client=" + waiter.client + " slot=" + slot);
        seated++;
    }

    private long millis() {
        return lastTick * 1000 / Arena.TICK_RATE;
    }

    private static final class Waiter {
        final int client;
        // Not the client's id, which a later client may get.
        final String ticketId;
        final long sinceMillis;
        boolean invited;

        Waiter(int client, String ticketId, long sinceMillis) {
            this.client = client;
            this.ticketId = ticketId;
            this.sinceMillis = sinceMillis;
        }
    }
}
