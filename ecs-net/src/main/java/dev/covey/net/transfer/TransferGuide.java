package dev.covey.net.transfer;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Tells a server which players come from other servers, and which have gone on to one. It runs between steps. Every node of a logged server
 * asks it, so its answers must depend on the world and its arguments alone. Only the serving node calls {@link #redirect} and {@link #redeem}.
 */
public interface TransferGuide {
    /** Runs before each step, with the messages that the host has given it, which it may replace or remove. */
    void beforeStep(List<Object> messages, PlayerSeats seats);

    /** Returns whether a number must not be given to another player, although no entity names it. */
    boolean holds(int client);

    /** Returns whether a player is on the way to another server. If gone from this one, the player is told to try again. */
    boolean isLeaving(int client);

    /** Returns whether the player with this {@link PlayerIdentity#hash} has reached another server, and so does not join this one. */
    boolean hasLeft(String hash);

    /** Returns where a player is who {@link #hasLeft}, if that is known. */
    Optional<Redirect> redirect(String hash);

    /** Returns whether a {@link Redirect#ticket}, used or not, says that it is for the player with this hash. That proves nothing. */
    boolean isFor(String ticket, String hash);

    /** Returns the number of the player whom a {@link Redirect#ticket} admits now. */
    OptionalInt redeem(String ticket, PlayerSeats seats);
}
