package dev.covey.zones.internal.gateway;

import dev.covey.ecs.World;
import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.net.transfer.PlayerSeats;
import dev.covey.net.transfer.Redirect;
import dev.covey.net.transfer.TransferGuide;
import dev.covey.zones.internal.ledger.Forwards;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.ledger.Offered;
import dev.covey.zones.internal.ledger.Stays;
import dev.covey.zones.internal.ledger.Stays.Stage;
import dev.covey.zones.internal.ledger.Trip;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Keeps the server's players in line with the simulation: seats those who arrive, and sends on those who have left. */
final class Usher implements TransferGuide {
    private static final int MAX_WAITING = 1024;

    private final World world;
    private final String zone;
    private final Map<String, Neighbour> neighbours;
    private final Tickets tickets;
    private final List<Object> waiting = new ArrayList<>();
    private @Nullable Seating seating;
    // The numbers that the outflows name. It is worked out at most once between two steps.
    private @Nullable BitSet inTransit;

    Usher(World world, String zone, Map<String, Neighbour> neighbours, Tickets tickets) {
        this.world = world;
        this.zone = zone;
        this.neighbours = neighbours;
        this.tickets = tickets;
    }

    /** Keeps an offer for a plain server's next tick, if there is room. From the inbox, a paused step could take it unseated. */
    boolean keep(Object offer) {
        return waiting.size() < MAX_WAITING && waiting.add(offer);
    }

    @Override
    public void beforeStep(List<Object> messages, PlayerSeats seats) {
        messages.addAll(waiting);
        waiting.clear();
        stays().justArrived().forEach(seats::expect);
        Seating round = new Seating(world.resource(Ledger.class), seats);
        seating = round;
        for (ListIterator<Object> each = messages.listIterator(); each.hasNext(); ) {
            if (each.next() instanceof Offered offer) {
                round.seat(offer).ifPresentOrElse(each::set, each::remove);
            }
        }
        seating = null;
        // One whose entity is coming back in this step stays, or the game would take it for that of a player who has
        // quit.
        for (int number : seats.away()) {
            Trip trip = seats.identityOf(number)
                    .map(PlayerIdentity::hash)
                    .flatMap(this::tripOf)
                    .orElse(null);
            if (trip != null && !round.hasSeated(number)) {
                seats.release(number, "The player has moved to zone " + trip.zone() + ".");
            }
        }
    }

    /** Notes that a step has run, or that the world was replaced. */
    void noteChange() {
        inTransit = null;
    }

    @Override
    public boolean holds(int client) {
        if (inTransit == null) {
            inTransit = numbersInTransit();
        }
        return inTransit.get(client) || (seating != null && seating.hasSeated(client));
    }

    @Override
    public boolean isLeaving(int client) {
        return stays().of(client).stage() == Stage.LEAVING;
    }

    @Override
    public boolean hasLeft(String hash) {
        return tripOf(hash).isPresent();
    }

    @Override
    public Optional<Redirect> redirect(String hash) {
        return tripOf(hash)
                .flatMap(trip -> Optional.ofNullable(neighbours.get(trip.zone()))
                        .map(Neighbour::servers)
                        .filter(servers -> !servers.isEmpty())
                        .map(servers -> new Redirect(servers, tickets.issue(hash, zone, trip.zone(), trip.parcel()))));
    }

    @Override
    public boolean isFor(String ticket, String hash) {
        return Tickets.names(ticket, hash);
    }

    @Override
    public OptionalInt redeem(String ticket, PlayerSeats seats) {
        return seats.away().stream()
                .filter(number -> admits(ticket, number, seats))
                .mapToInt(Integer::intValue)
                .findFirst();
    }

    private boolean admits(String ticket, int number, PlayerSeats seats) {
        Stays.Stay stay = stays().of(number);
        return stay.stage() == Stage.EXPECTED
                && seats.identityOf(number)
                        .filter(identity -> tickets.matches(
                                ticket,
                                identity.hash(),
                                stay.trip().zone(),
                                zone,
                                stay.trip().parcel()))
                        .isPresent();
    }

    // A zone that is no longer a neighbour has no address, so its players are newcomers here.
    private Optional<Trip> tripOf(String hash) {
        return Optional.ofNullable(world.resource(Forwards.class).byIdentity().get(hash))
                .map(Forwards.Forward::trip)
                .filter(trip -> neighbours.containsKey(trip.zone()));
    }

    private BitSet numbersInTransit() {
        BitSet numbers = new BitSet();
        world.resource(Ledger.class).outflows().values().stream()
                .flatMap(flow -> flow.waiting().stream())
                .flatMap(entry -> entry.parcel().players().stream())
                .forEach(player -> numbers.set(player.number()));
        return numbers;
    }

    private Stays stays() {
        return world.resource(Stays.class);
    }
}
