package dev.covey.inspector.internal.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.covey.ecs.codec.Json;
import dev.covey.ecs.error.Text;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is sent back: data, a refusal, or one of the page's files. */
final class Reply {
    static final int MAX_JSON_BYTES = 1 << 20;

    private static final int OK = 200;
    // These can occur only inside strings. With "<" escaped, no browser can take a reply for a page.
    private static final Pattern UNSAFE = Pattern.compile("[^ -~]|<");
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
        if (data instanceof PlainText plain) {
            return new Reply(
                    OK, "text/plain", PlainText.requireFits(plain.text().getBytes(StandardCharsets.UTF_8)));
        }
        return new Reply(OK, "application/json", jsonOf(data));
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

    /** Returns a record as JSON in ASCII, without the fields that are null. It may hold records, lists and simple values. */
    static byte[] jsonOf(Record data) {
        byte[] json = UNSAFE.matcher(json(data))
                .replaceAll(unit ->
                        "\\\\u" + HexFormat.of().toHexDigits(unit.group().charAt(0)))
                .getBytes(StandardCharsets.US_ASCII);
        if (json.length > MAX_JSON_BYTES) {
            throw new Refusal(Refusal.FAILED, "The reply would be too long: limit=" + MAX_JSON_BYTES + " bytes.");
        }
        return json;
    }

    void send(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", mediaType + "; charset=utf-8");
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Cache-Control", "no-store");
        if (exchange.getRequestMethod().equals("HEAD") || body.length == 0) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static String json(Object value) {
        if (value instanceof Record record) {
            return Json.object(fieldsOf(record), Reply::json);
        } else if (value instanceof List<?> list) {
            return Json.array(list.stream().map(Reply::json));
        }
        boolean bare =
                value instanceof Boolean || (value instanceof Number number && Double.isFinite(number.doubleValue()));
        return bare ? value.toString() : Text.quote(value.toString());
    }

    private static Map<String, Object> fieldsOf(Record record) {
        Map<String, Object> fields = new LinkedHashMap<>();
        try {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                Object value = component.getAccessor().invoke(record);
                if (value != null) {
                    fields.put(component.getName(), value);
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(record.getClass().getName() + " must be public to be a reply.", e);
        }
        return fields;
    }
}
