package dev.covey.postgres;

import dev.covey.net.backfill.Acceptance;
import dev.covey.net.backfill.Backfill;
import dev.covey.net.backfill.BackfillEvent;
import dev.covey.net.backfill.BackfillEvent.Kind;
import dev.covey.net.backfill.BackfillOptions;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.MatchState;
import dev.covey.net.backfill.Offer;
import dev.covey.postgres.internal.Errands;
import dev.covey.postgres.internal.MatchWorker;
import dev.covey.postgres.internal.MatchWorker.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * A {@link Backfill} that never waits for the database. Each call is passed on to another thread, and repeated there until it
 * succeeds. Its result comes with a later {@link #update}. Use it from one thread at a time.
 */
public final class BackgroundBackfill implements AutoCloseable {
    private final MatchWorker worker;
    private final Errands errands;
    private final Queue<Runnable> results = new ConcurrentLinkedQueue<>();
    // What the game has been told. It decides, and a result that has come too late for it is dropped or undone.
    private final Map<Integer, Slot> vacant = new HashMap<>();
    private final Map<String, OpenOffer> offers = new LinkedHashMap<>();
    private final List<BackfillEvent> events = new ArrayList<>();
    private boolean isClosed;

    BackgroundBackfill(Match match, PostgresTicketQueue queue, BackfillOptions options, Errands errands) {
        this.worker = new MatchWorker(match, options, queue.table, queue.claims);
        this.errands = errands;
    }

    /** Reports that a bot now holds a slot. Reporting it again changes nothing. */
    public void vacate(int slot, int team, long nowMillis) {
        MatchWorker.requireTime(nowMillis);
        if (!isClosed && !vacant.containsKey(slot)) {
            Slot vacancy = new Slot(slot, team, nowMillis);
            vacant.put(slot, vacancy);
            errands.add(() -> worker.vacate(vacancy));
        }
    }

    /** Reports that a slot was filled otherwise. Its offer is withdrawn, and the ticket keeps its place. */
    public void occupy(int slot) {
        Slot vacancy = vacant.remove(slot);
        if (vacancy != null) {
            openOffers().stream().filter(offer -> offer.slot() == slot).forEach(offer -> end(Kind.WITHDRAWN, offer));
            errands.add(() -> worker.occupy(vacancy));
        }
    }

    /** Claims the ticket and its slot. The answer completes on this thread, at the latest in the update that ends the offer. */
    public CompletionStage<Acceptance> accept(String ticketId, long nowMillis) {
        MatchWorker.requireTime(nowMillis);
        OpenOffer open = offers.get(ticketId);
        if (open == null) {
            return CompletableFuture.completedFuture(Acceptance.NO_OFFER);
        }
        if (!open.isAccepted) {
            open.isAccepted = true;
            errands.add(() -> {
                Acceptance answer = worker.accept(ticketId, nowMillis);
                results.add(() -> answer(open, answer));
            });
        }
        return open.answer.copy();
    }

    /** Reports that a player said no, or left before being seated. Returns false if it had no offer or claim. */
    public boolean decline(String ticketId) {
        OpenOffer open = offers.remove(ticketId);
        if (open != null) {
            errands.add(() -> worker.decline(ticketId));
            open.answer.complete(Acceptance.NO_OFFER);
        }
        return open != null;
    }

    /** Reports that a player who accepted is connected and ready. An event says what comes of it. */
    public void arrive(String ticketId, long nowMillis) {
        MatchWorker.requireTime(nowMillis);
        OpenOffer open = offers.get(ticketId);
        if (open != null && open.isAccepted && !open.hasArrived) {
            open.hasArrived = true;
            errands.add(() -> worker.arrive(ticketId, nowMillis));
        }
    }

    /** Returns what has happened since the last call, in order. Players are seated only at a kickoff. */
    public List<BackfillEvent> update(long nowMillis, MatchState state) {
        MatchWorker.requireTime(nowMillis);
        for (Runnable result = results.poll(); result != null; result = results.poll()) {
            result.run();
        }
        if (state.atKickoff()) {
            openOffers().forEach(this::seatIfConsumed);
        }
        if (!vacant.isEmpty()) {
            errands.poll(() -> worker.update(nowMillis, state).forEach(event -> results.add(() -> hear(event))));
        }
        List<BackfillEvent> happened = List.copyOf(events);
        events.clear();
        return happened;
    }

    /** Returns why the call that is being repeated last failed, if there is one. */
    public Optional<RuntimeException> failure() {
        return errands.failure();
    }

    /** Withdraws every offer and claim, and makes no more. A last {@link #update} says whom to tell. */
    @Override
    public void close() {
        isClosed = true;
        List.copyOf(vacant.keySet()).forEach(this::occupy);
    }

    private void hear(BackfillEvent event) {
        Offer offer = event.offer();
        if (event.kind() == Kind.OFFERED) {
            if (vacant.containsKey(offer.slot())) {
                offers.put(offer.ticketId(), new OpenOffer(offer));
                events.add(event);
            }
        } else if (event.kind() != Kind.SEATED) {
            end(event.kind(), offer);
        }
    }

    private void answer(OpenOffer open, Acceptance answer) {
        if (answer == Acceptance.UNAVAILABLE) {
            offers.remove(open.offer.ticketId(), open);
        }
        open.answer.complete(answer);
    }

    private void seatIfConsumed(Offer offer) {
        Slot slot = vacant.get(offer.slot());
        OpenOffer open = offers.get(offer.ticketId());
        // The answer is waited for: an earlier offer to this player may have left a consumed ticket that is yet to be
        // undone.
        if (slot != null && open != null && open.answer.isDone() && slot.hasConsumed(offer.ticketId())) {
            vacant.remove(offer.slot());
            errands.add(() -> worker.forget(slot));
            end(Kind.SEATED, offer);
        }
    }

    private void end(Kind kind, Offer offer) {
        OpenOffer open = offers.remove(offer.ticketId());
        if (open != null) {
            events.add(new BackfillEvent(kind, offer));
            open.answer.complete(Acceptance.NO_OFFER);
        }
    }

    private List<Offer> openOffers() {
        return offers.values().stream().map(open -> open.offer).toList();
    }

    private static final class OpenOffer {
        final Offer offer;
        final CompletableFuture<Acceptance> answer = new CompletableFuture<>();
        boolean isAccepted;
        boolean hasArrived;

        OpenOffer(Offer offer) {
            this.offer = offer;
        }
    }
}
