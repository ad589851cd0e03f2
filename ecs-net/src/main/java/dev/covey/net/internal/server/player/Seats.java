package dev.covey.net.internal.server.player;

import dev.covey.net.Presence;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.net.transfer.PlayerSeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntSupplier;

/** What a {@link dev.covey.net.transfer.TransferGuide} sees of a server's players, in either mode. It holds until the table is replaced. */
public final class Seats implements PlayerSeats {
    // A short grace period is meant for dropped connections. It must not end the stay of a player who is on the way
    // here.
    private static final long MIN_ARRIVAL_NANOS = 30_000_000_000L;

    private final ServerSettings settings;
    private final PlayerTable table;
    private final PresenceNotices notices;
    private final Holder players;
    private final IntSupplier freeNumber;

    Seats(ServerSettings settings, PlayerTable table, PresenceNotices notices, Holder players, IntSupplier freeNumber) {
        this.settings = settings;
        this.table = table;
        this.notices = notices;
        this.players = players;
        this.freeNumber = freeNumber;
    }

    @Override
    public boolean isGone(int client) {
        return players.presence(client) == Presence.GONE;
    }

    @Override
    public List<Integer> away() {
        List<Integer> away = new ArrayList<>();
        for (Addressees.Addressee player : players.all()) {
            if (players.presence(player.number()) == Presence.AWAY) {
                away.add(player.number());
            }
        }
        return away;
    }

    @Override
    public Optional<PlayerIdentity> identityOf(int client) {
        return table.identityOf(client);
    }

    @Override
    public OptionalInt numberOf(PlayerIdentity identity) {
        return optional(table.numberOf(table.fingerprintOf(identity)));
    }

    @Override
    public boolean isLocal(int number) {
        return number < settings.firstClient();
    }

    @Override
    public int room() {
        return Math.max(0, settings.maxClients() - players.all().size());
    }

    @Override
    public OptionalInt reserve(PlayerIdentity identity) {
        OptionalInt known = numberOf(identity);
        if (known.isPresent()) {
            return known;
        }
        int number = freeNumber.getAsInt();
        return optional(number != Owners.NOBODY && table.assign(number, identity) ? number : Owners.NOBODY);
    }

    @Override
    public void expect(int client) {
        if (identityOf(client).isEmpty()) {
            return;
        }
        if (players.presence(client) != Presence.PRESENT) {
            players.await(client, Math.max(0, MIN_ARRIVAL_NANOS - settings.graceNanos()));
        }
        if (table.told(client) == Presence.GONE) {
            table.tell(client, Presence.AWAY);
        }
        notices.note(client, "The player is on the way from another server.");
    }

    @Override
    public void release(int client, String reason) {
        if (players.presence(client) == Presence.AWAY && !players.holdsMessagesOf(client)) {
            players.release(client, reason);
        }
    }

    String fingerprintOf(int client) {
        return table.fingerprintOf(client);
    }

    private static OptionalInt optional(int number) {
        return number == Owners.NOBODY ? OptionalInt.empty() : OptionalInt.of(number);
    }

    /** The players of one mode. */
    interface Holder extends Addressees {
        Presence presence(int number);

        /** Makes a player away from now on, who is away or gone, with some time on top of the grace period. */
        void await(int number, long extraNanos);

        void release(int number, String reason);

        /** Returns whether a player's client has messages to fetch here before it moves on. */
        boolean holdsMessagesOf(int number);
    }
}
