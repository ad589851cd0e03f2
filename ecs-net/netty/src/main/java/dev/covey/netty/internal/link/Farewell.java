package dev.covey.netty.internal.link;

/** Why one side ends a link. Only the code travels, so no peer's text reaches a log. The codes are valid in WebSocket too. */
public enum Farewell {
    CLOSED(1000, "The other side closed the link."),
    SHUT_DOWN(1001, "The other side shut down."),
    MALFORMED(1002, "The other side received a malformed frame."),
    FULL(4000, "The server is full. Try again later.");

    private final int code;
    private final String reason;

    Farewell(int code, String reason) {
        this.code = code;
        this.reason = reason;
    }

    public int code() {
        return code;
    }

    /** Puts a code that was received into words. */
    public static String reason(int code) {
        for (Farewell farewell : values()) {
            if (farewell.code == code) {
                return farewell.reason;
            }
        }
        return "The other side closed the link with code " + code + ".";
    }
}
