package dev.covey.netty.internal.websocket;

import dev.covey.ecs.error.Text;
import dev.covey.ecs.platform.Log;
import dev.covey.netty.internal.link.ServerEndpoint;
import org.jspecify.annotations.Nullable;

/** Decides which web pages may connect to one server. Only browsers send an Origin, and a page cannot forge it. */
final class PageGate {
    private static final Log LOG = Log.named("dev.covey.netty");
    private static final int MAX_LOGGED_CHARS = 200;

    private final ServerEndpoint endpoint;
    private final AllowedOrigins allowed;
    private boolean hasWarned;

    PageGate(ServerEndpoint endpoint, AllowedOrigins allowed) {
        this.endpoint = endpoint;
        this.allowed = allowed;
    }

    boolean admits(@Nullable String origin) {
        if (origin == null || allowed.contains(origin)) {
            return true;
        }
        endpoint.countRefusal();
        if (!hasWarned) {
            hasWarned = true;
            LOG.warning("Refused a web page from " + Text.printable(origin, MAX_LOGGED_CHARS)
                    + ". If it is the game's, list it in ServerOptions.origins. Later ones are only counted.");
        }
        return false;
    }

    /** A server that expects no pages may be on a player's machine, and no page should learn that it is there. */
    boolean explainsRefusals() {
        return !allowed.isEmpty();
    }
}
