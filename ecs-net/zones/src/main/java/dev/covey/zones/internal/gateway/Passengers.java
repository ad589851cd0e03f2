package dev.covey.zones.internal.gateway;

import dev.covey.net.PlayerTransfers;
import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.zones.internal.ledger.Offered;
import dev.covey.zones.internal.ledger.Offered.Claim;
import dev.covey.zones.internal.ledger.Outflow;
import dev.covey.zones.internal.ledger.Parcel;
import dev.covey.zones.internal.link.Frame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Between the numbers that a zone has for the players in a parcel, and the identities by which all zones know them. */
final class Passengers {
    private final @Nullable PlayerTransfers server;

    Passengers(@Nullable PlayerTransfers server) {
        this.server = server;
    }

    Map<Integer, PlayerIdentity> identitiesIn(Parcel parcel) {
        Map<Integer, PlayerIdentity> identities = new HashMap<>();
        for (Parcel.Player player : parcel.players()) {
            identityOf(player).ifPresent(identity -> identities.put(player.number(), identity));
        }
        return identities;
    }

    /** Returns the hashes of the clients that follow some parcels, by number. */
    Map<Integer, String> followersOf(List<Outflow.Entry> entries) {
        Map<Integer, String> hashes = new HashMap<>();
        entries.stream()
                .flatMap(entry -> entry.parcel().players().stream())
                .filter(Parcel.Player::follows)
                .forEach(player ->
                        identityOf(player).ifPresent(identity -> hashes.put(player.number(), identity.hash())));
        return hashes;
    }

    /** Returns a delivery as input. With a server, {@link Seating} completes it just before its step. */
    Offered offer(String neighbour, Frame.Delivery delivery) {
        List<Claim> claims = delivery.parcel().players().stream()
                .map(player -> Optional.ofNullable(delivery.identities().get(player.number()))
                        .map(identity -> new Claim(identity.hash(), identity.salt()))
                        .orElse(Claim.NO_CLIENT))
                .toList();
        Offered offer =
                new Offered(neighbour, delivery.after(), delivery.settled(), delivery.parcel(), claims, List.of(), "");
        if (server != null) {
            return offer;
        }
        return delivery.identities().isEmpty()
                ? offer.seated(List.of())
                : offer.refused("The entity names a client, and the zone has no ServerPlugin.");
    }

    private Optional<PlayerIdentity> identityOf(Parcel.Player player) {
        return server == null ? Optional.empty() : server.seats().identityOf(player.number());
    }
}
