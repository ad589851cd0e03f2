package dev.covey.examples.web;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Keeps a server's secret for this tab, so that a reload gets the same fighter. A browser may forbid storage. */
final class SecretStore {
    private final String key;
    private String latest;

    SecretStore(String server) {
        key = "arena " + server;
        latest = Objects.requireNonNullElse(load(key), "");
    }

    /** Returns the empty string if there is none. */
    String read() {
        return latest;
    }

    void write(String secret) {
        if (!secret.equals(latest)) {
            latest = secret;
            store(key, secret);
        }
    }

    @JSBody(params = "key", script = "try { return sessionStorage.getItem(key); } catch (forbidden) { return null; }")
    private static native @Nullable String load(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { sessionStorage.setItem(key, value); } catch (forbidden) { return; }")
    private static native void store(String key, String value);
}
