package dev.covey.zones.internal.travel;

import dev.covey.zones.internal.ledger.Forwards;
import dev.covey.zones.internal.ledger.Forwards.Forward;
import dev.covey.zones.internal.ledger.ForwardsMut;
import dev.covey.zones.internal.ledger.Offered;
import dev.covey.zones.internal.ledger.Parcel;
import dev.covey.zones.internal.ledger.Stays.Stage;
import dev.covey.zones.internal.ledger.Stays.Stay;
import dev.covey.zones.internal.ledger.StaysMut;
import dev.covey.zones.internal.ledger.Trip;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Keeps track of where the players are. A player is here in at most one zone, and each zone that was left says where to. */
final class Whereabouts {
    // Forgetting many at once spreads the cost of finding the oldest.
    private static final int FORGOTTEN_AT_ONCE = Forwards.MAX_PLAYERS / 64;

    private final StaysMut stays;
    private final ForwardsMut forwards;
    private final long tick;

    Whereabouts(StaysMut stays, ForwardsMut forwards, long tick) {
        this.stays = stays;
        this.forwards = forwards;
        this.tick = tick;
    }

    boolean isHere(int number) {
        return stageOf(number) == Stage.HERE || stageOf(number) == Stage.EXPECTED;
    }

    /** Notes a newcomer, whose number may have been that of somebody who has moved on. */
    void connect(int number) {
        if (stageOf(number) != Stage.LEAVING) {
            stays.putInByPlayer(number, Stay.HERE);
        }
    }

    /** Notes that a player is awaited no longer: the client has come, or its time is up. */
    void stopExpecting(int number) {
        if (isHere(number)) {
            stays.putInByPlayer(number, Stay.HERE);
        }
    }

    void leave(Parcel parcel, Trip trip) {
        for (Parcel.Player player : parcel.players()) {
            if (player.follows()) {
                stays.putInByPlayer(player.number(), new Stay(Stage.LEAVING, trip));
            }
        }
    }

    /** Notes that a parcel was refused. */
    void stay(Parcel parcel, Trip trip) {
        stillOn(parcel, trip).forEach(number -> stays.putInByPlayer(number, Stay.HERE));
    }

    /** Notes that a parcel was taken. A player with no identity plays on the server itself, and so stays. */
    void forward(Parcel parcel, Trip trip, Map<Integer, String> identities) {
        for (int number : stillOn(parcel, trip)) {
            String identity = identities.get(number);
            stays.putInByPlayer(number, identity == null ? Stay.HERE : Stay.ELSEWHERE);
            if (identity != null) {
                forwards.putInByIdentity(identity, new Forward(trip, tick));
            }
        }
        if (forwards.byIdentity().size() > Forwards.MAX_PLAYERS) {
            forgetOldest();
        }
    }

    void arrive(Offered offer) {
        Trip trip = new Trip(offer.zone(), offer.parcel().hash());
        for (int i = 0; i < offer.seats().size(); i++) {
            Offered.Seat seat = offer.seats().get(i);
            if (seat.identity().isEmpty()) {
                continue;
            }
            if (offer.parcel().players().get(i).follows()) {
                stays.putInByPlayer(seat.number(), new Stay(Stage.EXPECTED, trip));
                stays.addToJustArrived(seat.number());
                forwards.removeFromByIdentity(seat.identity());
            } else if (seat.isNew() || !stays.byPlayer().containsKey(seat.number())) {
                stays.putInByPlayer(seat.number(), Stay.ELSEWHERE);
            }
        }
    }

    // A player can be back, or off again, before the receipt for an earlier trip comes.
    private List<Integer> stillOn(Parcel parcel, Trip trip) {
        Stay leaving = new Stay(Stage.LEAVING, trip);
        return parcel.players().stream()
                .map(Parcel.Player::number)
                .filter(number -> leaving.equals(stays.byPlayer().get(number)))
                .toList();
    }

    private Stage stageOf(int number) {
        return stays.byPlayer().getOrDefault(number, Stay.HERE).stage();
    }

    private void forgetOldest() {
        forwards.byIdentity().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingLong(Forward::tick)))
                .limit(FORGOTTEN_AT_ONCE)
                .map(Map.Entry::getKey)
                .toList()
                .forEach(forwards::removeFromByIdentity);
    }
}
