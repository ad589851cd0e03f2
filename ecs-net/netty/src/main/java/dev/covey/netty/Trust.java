package dev.covey.netty;

import dev.covey.netty.internal.quic.ClientSocket;
import dev.covey.netty.internal.quic.QuicDialer;
import dev.covey.netty.internal.tls.Fingerprints;
import dev.covey.netty.internal.tls.KeyFiles;
import dev.covey.netty.internal.tls.Verifier;
import dev.covey.netty.internal.websocket.WebSocketDialer;
import io.netty.handler.codec.quic.QuicSslContext;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which servers a client believes. There is no way to believe all. Clients may share one, which saves set-up and memory. */
public final class Trust {
    private static @Nullable Trust system;

    private final Verifier verifier;
    private @Nullable QuicSslContext quic;
    private WebSocketDialer.@Nullable Tls webSocket;

    private Trust(Verifier verifier) {
        this.verifier = verifier;
    }

    /** Believes a certificate that one of the JDK's authorities has issued for the server's host name. */
    public static synchronized Trust system() {
        if (system == null) {
            system = new Trust(Verifier.trusting(null));
        }
        return system;
    }

    /** Believes a certificate that an authority in a PEM file has issued for the server's host name. */
    public static Trust authorities(Path pem) {
        return new Trust(Verifier.trustingOnly(KeyFiles.certificates(pem)));
    }

    /** Believes a certificate that an authority in a trust store has issued for the server's host name. */
    public static Trust authorities(KeyStore store) {
        return new Trust(Verifier.trusting(Objects.requireNonNull(store, "store")));
    }

    /**
     * Believes exactly the certificates with these SHA-256 fingerprints, whatever their names and dates. A second one lets a
     * server change its certificate. A line as OpenSSL or a development server prints it will do.
     */
    public static Trust fingerprint(String fingerprint, String... others) {
        return new Trust(Verifier.pinning(Stream.concat(Stream.of(fingerprint), Stream.of(others))
                .map(Fingerprints::parse)
                .toList()));
    }

    synchronized QuicDialer quicDialer(String host) {
        if (quic == null) {
            quic = QuicDialer.tls(verifier);
        }
        return new QuicDialer(quic, verifier, host, ClientSocket::new);
    }

    synchronized WebSocketDialer.Tls webSocketTls() {
        if (webSocket == null) {
            webSocket = WebSocketDialer.Tls.of(verifier);
        }
        return webSocket;
    }
}
