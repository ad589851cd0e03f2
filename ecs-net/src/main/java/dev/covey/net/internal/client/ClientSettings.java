package dev.covey.net.internal.client;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a game has chosen for its client.
 *
 * @param token gives the token for each attempt to connect
 * @param failoverNanos the silence after which a client with a list of servers tries them all, or 0 if it has no list
 */
public record ClientSettings(
        String gameVersion,
        Supplier<String> token,
        String secret,
        Consumer<Object> onLost,
        boolean reconnects,
        long timeoutNanos,
        long failoverNanos,
        int maxEntityIndex,
        long smoothingNanos) {
    @Override
    public String toString() {
        return "ClientSettings"; // Without the secret.
    }
}
