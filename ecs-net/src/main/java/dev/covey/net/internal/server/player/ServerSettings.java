package dev.covey.net.internal.server.player;

import dev.covey.net.Admission;
import dev.covey.net.internal.server.interest.Radius;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a game has chosen for its server.
 *
 * @param authenticator decides on a client's token
 * @param onLost is told of each reliable message that may not have reached a player
 */
public record ServerSettings(
        String gameVersion,
        Function<String, CompletionStage<Admission>> authenticator,
        int maxClients,
        int firstClient,
        int bytesPerTick,
        long timeoutNanos,
        long graceNanos,
        BiConsumer<Integer, Object> onLost,
        @Nullable Radius radius) {
    public static final int MAX_BYTES_PER_TICK = 1 << 20;

    String graceIsOver() {
        return "The player did not come back within " + graceNanos / 1_000_000 + " ms.";
    }
}
