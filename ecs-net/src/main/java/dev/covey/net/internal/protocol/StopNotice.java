package dev.covey.net.internal.protocol;

import org.jspecify.annotations.Nullable;

/** The reason with which a stopped world refuses its clients. Unlike other refusals it ends no session, as a mended build goes on. */
public final class StopNotice {
    private static final String START = "The world has stopped after tick ";

    private StopNotice() {}

    public static String after(long tick) {
        return START + tick + ", because of an error on the server.";
    }

    public static boolean matches(@Nullable String reason) {
        return reason != null && reason.startsWith(START);
    }
}
