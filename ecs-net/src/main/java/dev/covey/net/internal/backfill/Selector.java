package dev.covey.net.internal.backfill;

import dev.covey.net.backfill.BackfillTarget;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.Selection;
import dev.covey.net.backfill.Selection.Chosen;
import dev.covey.net.backfill.Selection.InvalidTarget;
import dev.covey.net.backfill.Selection.NoCandidate;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import dev.covey.net.backfill.TicketSearch;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rules of selection, for one target at one time. */
public final class Selector {
    private final Match match;
    private final double tolerance;
    private final double maxRoundTripMillis;

    private Selector(BackfillTarget target, long nowMillis, SelectionLimits limits) {
        match = target.match();
        tolerance = limits.toleranceAfter(Millis.between(target.vacantSinceMillis(), nowMillis));
        maxRoundTripMillis = limits.maxRoundTripMillis();
    }

    public static Selection select(
            BackfillTarget target,
            Iterable<Ticket> tickets,
            long nowMillis,
            SelectionLimits limits,
            Predicate<String> passedOver) {
        String fault = faultOf(target.match());
        if (fault != null) {
            return new InvalidTarget(fault);
        } else if (nowMillis == BackfillTarget.NO_TIME) {
            return new InvalidTarget("The present time is missing.");
        } else if (target.heldByBot() && target.vacantSinceMillis() == BackfillTarget.NO_TIME) {
            return new InvalidTarget("The time at which the slot fell vacant is missing.");
        } else if (!isCasual(target.match().playlist())) {
            return NoCandidate.NOT_CASUAL;
        } else if (!target.heldByBot()) {
            return NoCandidate.NOT_HELD_BY_BOT;
        } else if (!target.atKickoff()) {
            return NoCandidate.NOT_AT_KICKOFF;
        }
        return new Selector(target, nowMillis, limits).best(tickets, passedOver);
    }

    /** Selects among a queue's candidates. The queue is asked only if the target can be filled. */
    public static Selection search(
            BackfillTarget target, TicketQueue queue, long nowMillis, SelectionLimits limits, Set<String> passedOver) {
        Iterable<Ticket> candidates =
                () -> queue.candidates(new Selector(target, nowMillis, limits).asSearch(passedOver))
                        .iterator();
        return select(target, candidates, nowMillis, limits, passedOver::contains);
    }

    /** Returns what makes a match an invalid target, if anything does. */
    public static @Nullable String faultOf(Match match) {
        if (isBlank(match.id())) {
            return "The match has no id.";
        } else if (isBlank(match.serverId())) {
            return "The match has no serverId.";
        } else if (isBlank(match.region())) {
            return "The match has no region.";
        }
        return Double.isFinite(match.rating()) ? null : "The match's rating=" + match.rating() + " is not finite.";
    }

    private static boolean isBlank(@Nullable String name) {
        return name == null || name.isBlank();
    }

    private static boolean isCasual(@Nullable String playlist) {
        return playlist == null || playlist.isEmpty() || playlist.equals(Match.CASUAL);
    }

    private TicketSearch asSearch(Set<String> passedOver) {
        String region = Objects.requireNonNull(match.region());
        return new TicketSearch(match.version(), region, maxRoundTripMillis, match.rating(), tolerance, passedOver);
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

    public static String idOf(Ticket wellFormed) {
        return Objects.requireNonNull(wellFormed.id());
    }
}
