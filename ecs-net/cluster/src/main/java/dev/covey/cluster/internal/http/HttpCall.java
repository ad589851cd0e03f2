package dev.covey.cluster.internal.http;

import dev.covey.cluster.internal.setup.Secret;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;

/** One request to an {@link HttpPort}, and its answer. */
public final class HttpCall {
    private final int status;
    private final byte[] body;

    private HttpCall(int status, byte[] body) {
        this.status = status;
        this.body = body;
    }

    /** Sends a request straight to its host, never through a proxy or a redirect, as it carries the secret. */
    public static HttpCall send(String method, URI target, Secret secret, Duration timeout, int maxBytes)
            throws IOException {
        HttpURLConnection connection = (HttpURLConnection) target.toURL().openConnection(Proxy.NO_PROXY);
        connection.setRequestMethod(method);
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout((int) timeout.toMillis());
        connection.setReadTimeout((int) timeout.toMillis());
        connection.setRequestProperty("Authorization", HttpPort.BEARER + secret.reveal());
        int status = connection.getResponseCode();
        try (InputStream in = status < HttpURLConnection.HTTP_BAD_REQUEST
                ? connection.getInputStream()
                : connection.getErrorStream()) {
            byte[] body = in == null ? new byte[0] : in.readNBytes(maxBytes);
            if (in != null && in.read() >= 0) {
                throw new IOException("The answer of " + target + " has more than " + maxBytes + " bytes.");
            }
            return new HttpCall(status, body);
        }
    }

    public int status() {
        return status;
    }

    public byte[] body() {
        return body;
    }
}
