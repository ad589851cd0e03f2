package dev.covey.net.backfill;

import dev.covey.net.backfill.Selection.Chosen;
import dev.covey.net.backfill.Selection.InvalidTarget;
import dev.covey.net.backfill.Selection.NoCandidate;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The rules of selection, for one target at one time. */
final class Selector {
    private final Match match;
    private final double tolerance;
    private final double maxRoundTripMillis;

    private Selector(BackfillTarget target, long nowMillis, BackfillOptions options) {
        match = target.match();
        tolerance = options.tolerance.after(Millis.between(target.vacantSinceMillis(), nowMillis));
        maxRoundTripMillis = options.maxRoundTripMillis;
    }

    static Selection select(
            BackfillTarget target,
            Iterable<Ticket> tickets,
            long nowMillis,
            BackfillOptions options,
            Predicate<String> passedOver) {
        String fault = target.match().fault();
        if (fault != null) {
            return new InvalidTarget(fault);
        } else if (nowMillis == BackfillTarget.NO_TIME) {
            return new InvalidTarget("The present time is missing.");
        } else if (target.heldByBot() && target.vacantSinceMillis() == BackfillTarget.NO_TIME) {
            return new InvalidTarget("The time at which the slot fell vacant is missing.");
        } else if (!target.match().isCasual()) {
            return NoCandidate.NOT_CASUAL;
        } else if (!target.heldByBot()) {
            return NoCandidate.NOT_HELD_BY_BOT;
        } else if (!target.atKickoff()) {
            return NoCandidate.NOT_AT_KICKOFF;
        }
        return new Selector(target, nowMillis, options).best(tickets, passedOver);
    }

    private boolean qualifies(Ticket ticket) {
        if (ticket.kind() != Ticket.Kind.CASUAL
                || Math.abs(ticket.rating() - match.rating()) > tolerance
                || !ticket.version().equals(match.version())
                || !ticket.isWellFormed()) {
            return false;
        }
        Double roundTrip = ticket.roundTripMillis().get(match.region());
        return roundTrip != null && roundTrip <= maxRoundTripMillis;
    }

    private Selection best(Iterable<Ticket> tickets, Predicate<String> passedOver) {
        Ticket best = null;
        for (Ticket ticket : tickets) {
            // Age comes first, as it rules out most tickets without following any of their references.
            if ((best == null || ticket.queuedAtMillis() <= best.queuedAtMillis())
                    && qualifies(ticket)
                    && (best == null || precedes(ticket, best))
                    && !passedOver.test(idOf(ticket))) {
                best = ticket;
            }
        }
        return best == null ? NoCandidate.NONE_QUALIFIES : new Chosen(best);
    }

    private static boolean precedes(Ticket one, Ticket other) {
        if (one.queuedAtMillis() != other.queuedAtMillis()) {
            return one.queuedAtMillis() < other.queuedAtMillis();
        }
        int byId = idOf(one).compareTo(idOf(other));
        return byId != 0 ? byId < 0 : contents(one).compareTo(contents(other)) < 0;
    }

    // A faulty list may hold two versions of one ticket. Even then its order must not matter.
    private static String contents(Ticket ticket) {
        return ticket.rating() + " " + new TreeMap<>(ticket.roundTripMillis());
    }

    static String idOf(Ticket wellFormed) {
        return Objects.requireNonNull(wellFormed.id());
    }
}
