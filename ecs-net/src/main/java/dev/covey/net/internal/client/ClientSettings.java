package dev.covey.net.internal.client;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a game has chosen for its client.
 *
 * @param token gives the token for each attempt to connect
 */
public record ClientSettings(
        String gameVersion,
        Supplier<String> token,
        String secret,
        Consumer<Object> onLost,
        boolean reconnects,
        long timeoutNanos,
        int maxEntityIndex,
        long smoothingNanos) {
    @Override
    public String toString() {
        return "ClientSettings"; // Without the secret.
    }
}
