package dev.covey.zones.internal.gateway;

import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.net.transfer.PlayerSeats;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.ledger.Mark;
import dev.covey.zones.internal.ledger.Offered;
import dev.covey.zones.internal.ledger.Offered.Seat;
import dev.covey.zones.internal.ledger.Parcel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Gives the players in one step's offers their numbers in this zone, so that the numbers are part of the recorded input. */
final class Seating {
    private final Ledger ledger;
    private final PlayerSeats seats;
    private final Map<String, Mark> reached = new HashMap<>();
    private final BitSet seated = new BitSet();
    // Those among them who will need a place on the server.
    private final BitSet newcomers = new BitSet();

    Seating(Ledger ledger, PlayerSeats seats) {
        this.ledger = ledger;
        this.seats = seats;
    }

    /** Returns the offer as the simulation gets it, or nothing if it is not the next of its flow. */
    Optional<Offered> seat(Offered offer) {
        Mark next = reached.getOrDefault(offer.zone(), ledger.from(offer.zone()).answered());
        if (!offer.after().equals(next)) {
            return Optional.empty();
        }
        reached.put(offer.zone(), next.after(offer.parcel()));
        if (offer.claims().isEmpty()) { // It has no players, or is on its second try.
            offer.seats().stream().filter(seat -> seat.number() >= 0).forEach(seat -> seated.set(seat.number()));
            return Optional.of(offer);
        }
        return Optional.of(withSeats(offer));
    }

    boolean hasSeated(int number) {
        return seated.get(number);
    }

    private Offered withSeats(Offered offer) {
        List<Parcel.Player> players = offer.parcel().players();
        int needed = 0;
        for (int i = 0; i < players.size(); i++) {
            needed += (players.get(i).follows() && needsPlace(offer.claims().get(i))) ? 1 : 0;
        }
        int room = Math.max(0, seats.room() - newcomers.cardinality());
        if (needed > room) {
            return offer.refused("The zone's server is full: players=" + needed + " room=" + room + ".");
        }
        List<Seat> given = new ArrayList<>();
        for (int i = 0; i < players.size(); i++) {
            Optional<Seat> seat = seatOf(players.get(i), offer.claims().get(i));
            if (seat.isEmpty()) {
                return offer.refused("The zone's server has no player number left.");
            }
            given.add(seat.get());
        }
        return offer.seated(given);
    }

    private boolean needsPlace(Offered.Claim claim) {
        if (claim.identity().isEmpty()) {
            return false;
        }
        OptionalInt number = seats.numberOf(identityOf(claim));
        return number.isEmpty() || (seats.isGone(number.getAsInt()) && !newcomers.get(number.getAsInt()));
    }

    private Optional<Seat> seatOf(Parcel.Player player, Offered.Claim claim) {
        if (claim.identity().isEmpty()) {
            return Optional.of(new Seat(seats.isLocal(player.number()) ? player.number() : Seat.NOBODY, "", false));
        }
        boolean isNew = seats.numberOf(identityOf(claim)).isEmpty();
        OptionalInt reserved = seats.reserve(identityOf(claim));
        if (reserved.isEmpty()) {
            return Optional.empty();
        }
        int number = reserved.getAsInt();
        seated.set(number);
        if (player.follows() && seats.isGone(number)) {
            newcomers.set(number);
        }
        return Optional.of(new Seat(number, claim.identity(), isNew));
    }

    private static PlayerIdentity identityOf(Offered.Claim claim) {
        return new PlayerIdentity(claim.salt(), claim.identity());
    }
}
