package dev.covey.net.internal.client;

import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * What a game has chosen for its client.
 *
 * @param token gives the token for each attempt to connect
 * @param viewDelay makes the input that tells the server how many ticks in the past the client draws
 * @param onWelcome gets the client's id at the start of each connection
 */
public record ClientSettings(
        String gameVersion,
        Supplier<String> token,
        boolean reconnects,
        long timeoutNanos,
        int maxEntityIndex,
        long smoothingNanos,
        Function<Float, Object> viewDelay,
        IntConsumer onWelcome) {}
