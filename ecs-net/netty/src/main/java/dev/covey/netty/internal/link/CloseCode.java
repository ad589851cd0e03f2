package dev.covey.netty.internal.link;

import java.util.Optional;
import java.util.stream.Stream;

/** Why one side ends a link. Only the code travels, so no peer's text reaches a log. The codes are valid in WebSocket, and unassigned in QUIC. */
public enum CloseCode {
    CLOSED(1000, "The other side closed the link."),
    SHUT_DOWN(1001, "The other side shut down."),
    MALFORMED(1002, "The other side received a malformed frame."),
    FULL(4000, "The server is full. Try again later."),
    UNLISTED_ORIGIN(4001, "The server does not list this page's origin.");

    private final int code;
    private final String reason;

    CloseCode(int code, String reason) {
        this.code = code;
        this.reason = reason;
    }

    public int code() {
        return code;
    }

    /** Returns whether this is said in place of opening a link. */
    boolean isRefusal() {
        return this == FULL || this == UNLISTED_ORIGIN;
    }

    public static boolean isKnown(int code) {
        return find(code).isPresent();
    }

    /** Puts a code that was received into words. */
    public static String reason(int code) {
        return find(code)
                .map(farewell -> farewell.reason)
                .orElse("The other side closed the link with code " + code + ".");
    }

    private static Optional<CloseCode> find(int code) {
        return Stream.of(values()).filter(farewell -> farewell.code == code).findFirst();
    }
}
