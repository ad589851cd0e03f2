package dev.covey.inspector.internal.http;

import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Lets in only the page at the printed address: not another user, another site, or a name that was pointed at loopback. */
final class AccessCheck {
    private static final int TOKEN_BYTES = 16;
    private static final int DEFAULT_PORT = 80;

    private final String prefix;
    private final List<String> hosts;

    AccessCheck(int port) {
        byte[] token = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        prefix = "/" + HexFormat.of().formatHex(token) + "/";
        String suffix = port == DEFAULT_PORT ? "" : ":" + port;
        hosts = List.of("127.0.0.1" + suffix, "localhost" + suffix);
    }

    URI address() {
        return URI.create("http://" + hosts.get(0) + prefix);
    }

    /** Returns the path below the token, or refuses. */
    String admit(HttpExchange exchange) {
        List<String> host = exchange.getRequestHeaders().getOrDefault("Host", List.of());
        if (host.size() != 1 || !hosts.contains(host.get(0))) {
            throw new Refusal(Refusal.FORBIDDEN, "The Host must be " + String.join(" or ", hosts) + ".");
        }
        List<String> origin = exchange.getRequestHeaders().get("Origin");
        if (origin != null && !origin.equals(List.of("http://" + host.get(0)))) {
            throw new Refusal(Refusal.FORBIDDEN, "The Origin must be the inspector's own page.");
        }
        String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
        String given = path.substring(0, Math.min(path.length(), prefix.length()));
        if (!MessageDigest.isEqual(prefix.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8))) {
            throw new Refusal(
                    Refusal.FORBIDDEN, "The token is missing or old. Open the whole address that the game printed.");
        }
        return path.substring(prefix.length());
    }
}
