package dev.covey.cluster.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.HttpURLConnection;

/** The answer to a request. */
public final class Reply {
    private static final String TEXT = "text/plain; version=0.0.4; charset=utf-8"; // As Prometheus wants it.

    final int status;
    final String type;
    final byte[] body;

    private Reply(int status, String type, byte[] body) {
        this.status = status;
        this.type = type;
        this.body = body;
    }

    public static Reply text(int status, String text) {
        return new Reply(status, TEXT, text.getBytes(UTF_8));
    }

    public static Reply bytes(byte[] bytes) {
        return new Reply(HttpURLConnection.HTTP_OK, "application/octet-stream", bytes);
    }

    public static Reply unavailable() {
        return text(HttpURLConnection.HTTP_UNAVAILABLE, "Not now.\n");
    }
}
