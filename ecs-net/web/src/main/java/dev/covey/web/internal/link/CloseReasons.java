package dev.covey.web.internal.link;

/** Puts the end of a socket into words. Only a code comes from the server, so none of its text reaches the player. */
final class CloseReasons {
    static final int CLOSED = 1000;
    private static final int SHUT_DOWN = 1001;
    private static final int MALFORMED = 1002;
    private static final int NO_FAREWELL = 1006;
    private static final int FULL = 4000;
    private static final int UNLISTED_ORIGIN = 4001;

    private CloseReasons() {}

    static String afterOpening(int code, String origin) {
        return switch (code) {
            case CLOSED -> "The other side closed the link.";
            case SHUT_DOWN -> "The other side shut down.";
            case MALFORMED -> "The other side received a malformed frame.";
            case NO_FAREWELL -> "The connection was lost.";
            case FULL -> "The server is full. Try again later.";
            case UNLISTED_ORIGIN ->
                "The server refuses pages from " + origin + ". Its operator must list that in ServerOptions.origins.";
            default -> "The other side closed the link with code " + code + ".";
        };
    }

    /** A browser does not tell its page why a socket failed to open, so this names each cause. */
    static String beforeOpening(String url, String origin) {
        String tls = url.startsWith("wss:") ? "has no certificate that this browser trusts" : "expects wss://";
        return "Cannot connect to " + url + ": the server is unreachable, " + tls + ", or does not list " + origin
                + " in ServerOptions.origins.";
    }

    static String forbidden(String url) {
        return "Cannot connect to " + url
                + ": the browser refuses this address. It is malformed, or it starts with ws://"
                + " although the page came over https, which needs wss://.";
    }
}
