package dev.covey.net.transfer;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A server's players and their numbers. Change them only in {@link TransferGuide#beforeStep}, so that all its nodes do alike. */
public interface PlayerSeats {
    /** Returns whether a player is neither present nor away. */
    boolean isGone(int client);

    /** Returns the players who are away, by number. */
    List<Integer> away();

    /** Returns who has a number, unless that is no client. */
    Optional<PlayerIdentity> identityOf(int client);

    /** Returns an identity's number, if it has one. */
    OptionalInt numberOf(PlayerIdentity identity);

    /** Returns whether a number is kept for those who play on the server itself. */
    boolean isLocal(int number);

    /** Returns how many more players can be present or away. */
    int room();

    /** Returns an identity's number, after giving it one if need be, or nothing if all are in use. */
    OptionalInt reserve(PlayerIdentity identity);

    /** Starts the grace period for a player who is not connected, as one who has joined the game already. */
    void expect(int client);

    /** Ends the stay of a player who is away, unless the client has messages of its own to fetch here. */
    void release(int client, String reason);
}
