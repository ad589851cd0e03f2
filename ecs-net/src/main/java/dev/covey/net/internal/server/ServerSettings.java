package dev.covey.net.internal.server;

import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a game has chosen for its server.
 *
 * @param authenticator decides on a client's token
 * @param connected makes the message that announces a client
 * @param disconnected makes the message that says why a client has gone
 */
public record ServerSettings(
        String gameVersion,
        Function<String, CompletionStage<Boolean>> authenticator,
        int maxClients,
        int firstClient,
        int bytesPerTick,
        long timeoutNanos,
        @Nullable Radius radius,
        IntFunction<Object> connected,
        BiFunction<Integer, String, Object> disconnected) {}
