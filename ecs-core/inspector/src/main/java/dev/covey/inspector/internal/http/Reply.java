package dev.covey.inspector.internal.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is sent back: data, a refusal, or one of the page's files. */
final class Reply {
    private static final int OK = 200;
    private static final Pattern FILE = Pattern.compile("[a-z]+\\.(html|css|js|svg)");
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    // Trusted Types make the browser itself refuse to turn any string into markup.
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    private final int status;
    private final String mediaType;
    private final byte[] body;

    private Reply(int status, String mediaType, byte[] body) {
        this.status = status;
        this.mediaType = mediaType;
        this.body = body;
    }

    static Reply of(Record data) {
        return new Reply(OK, "application/json", Json.of(data));
    }

    static Reply of(Refusal refusal) {
        return new Reply(refusal.status(), "text/plain", refusal.reason().getBytes(StandardCharsets.UTF_8));
    }

    static Reply ofFile(String name) throws IOException {
        Matcher file = FILE.matcher(name);
        try (InputStream in =
                file.matches() ? Reply.class.getResourceAsStream("/dev/covey/inspector/page/" + name) : null) {
            if (in == null) {
                throw new Refusal(Refusal.NOT_FOUND, "The inspector has no such file.");
            }
            return new Reply(OK, Objects.requireNonNull(MEDIA_TYPES.get(file.group(1))), in.readAllBytes());
        }
    }

    void send(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", mediaType + "; charset=utf-8");
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Cache-Control", "no-store");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
