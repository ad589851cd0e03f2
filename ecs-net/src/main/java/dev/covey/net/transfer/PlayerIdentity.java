package dev.covey.net.transfer;

import dev.covey.ecs.platform.Hex;

/**
 * Who a player is, in a form that any server can recognise when the client connects. Whoever has both parts can test guesses of the
 * account or token, so keep the salt out of the simulation.
 *
 * @param salt the salt of the server that first admitted the player
 * @param hash the salted hash of the account or the guest's secret, as 64 hexadecimal digits
 */
public record PlayerIdentity(long salt, String hash) {
    private static final int HASH_CHARS = 64;

    /** Checks the hash's form. */
    public PlayerIdentity {
        if (hash.length() != HASH_CHARS || !hash.chars().allMatch(Hex::isDigit)) {
            throw new IllegalArgumentException("a player's hash is not " + HASH_CHARS + " hexadecimal digits");
        }
    }

    /** Leaves the salt out. */
    @Override
    public String toString() {
        return "PlayerIdentity";
    }
}
